import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import type { Result } from '../../core/result.ts';
import { etagOf, isRegularFile } from '../../platform/own-files.ts';
import { buildFileChooser, buildNotice, once, showUnopened } from '../../ui/dialogs.ts';
import { offerName } from '../../ui/offer-name.ts';
import { saveFailureNotice } from '../../ui/save-failure.ts';
import type { Complaint } from '../../view/complaint.ts';
import { tr } from '../../view/translate.ts';
import { type DocumentEditor, DocumentFile, type Source } from '../core/document-file.ts';
import { buildDiscardQuestion, buildOverwriteQuestion } from './questions.ts';

/** An editor's part in opening and saving, with the words for its kind of document. */
export interface DocumentKind<Opened> extends DocumentEditor<Gio.File, Opened> {
  readonly read: (file: Gio.File) => Result<Opened, readonly Complaint[]>;
  /** The name that Save As starts with, and a file in whose folder it starts. */
  readonly suggestion: () => { name: string; beside: Gio.File | null };
  readonly saveTitle: string;
  readonly saveQuestion: string;
}

/** A document's file, and the two notices that its editor shows itself. */
export interface FileDialogs<Opened extends Source<Gio.File>> {
  readonly document: DocumentFile<Gio.File, Opened>;
  readonly showUnopened: (file: Gio.File, complaints: readonly Complaint[]) => void;
  readonly showUnsaved: (file: Gio.File, reason: string) => void;
}

/** Connects the rules of opening and saving to the disk, and to dialogs that are built on first use. */
export function buildFileDialogs<Opened extends Source<Gio.File>>(
  window: Gtk.Window,
  kind: DocumentKind<Opened>,
): FileDialogs<Opened> {
  const notice = once(() => buildNotice(window, ''));
  const chooser = once(() =>
    buildFileChooser(window, 'save', kind.saveTitle, (file) => document.saveTo(file)),
  );
  const discardQuestion = once(() =>
    buildDiscardQuestion(window, kind.saveQuestion, {
      discard: () => document.discard(),
      save: () => document.saveAndContinue(),
    }),
  );
  const overwriteQuestion = once(() =>
    buildOverwriteQuestion(
      window,
      {
        text: tr('Another program has changed this file'),
        secondaryText: tr('If you overwrite it, those changes are lost.'),
      },
      { overwrite: () => document.overwrite(), saveAs: () => document.askForName() },
    ),
  );
  const document: DocumentFile<Gio.File, Opened> = new DocumentFile(kind, {
    etagOf,
    isRegularFile,
    read: (file) => {
      const opened = kind.read(file);
      if (!opened.ok) showUnopened(notice(), file, opened.error);
      return opened.ok ? opened.value : null;
    },
    ask: (question) => {
      if (question === 'save-or-discard') discardQuestion().present();
      else if (question === 'overwrite') overwriteQuestion().present();
      else {
        const { name, beside } = kind.suggestion();
        offerName(chooser(), name, beside);
      }
    },
  });
  return {
    document,
    showUnopened: (file, complaints) => showUnopened(notice(), file, complaints),
    showUnsaved: saveFailureNotice(window, () => document.askForName()),
  };
}
