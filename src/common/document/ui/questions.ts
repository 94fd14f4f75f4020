import Gtk from 'gi://Gtk?version=3.0';
import { reusable } from '../../ui/dialogs.ts';
import { styled } from '../../ui/widgets.ts';
import { tr } from '../../view/translate.ts';

/** A button's words, and what it does. */
type Answer = readonly [label: string, run: () => void];

/** Builds a reusable question with an answer that loses something, Cancel, and a safe answer as the default. */
function buildQuestion(
  parent: Gtk.Window,
  texts: { text: string; secondaryText: string },
  [lossLabel, acceptLoss]: Answer,
  [safeLabel, staySafe]: Answer,
): Gtk.MessageDialog {
  const dialog = reusable(
    parent,
    new Gtk.MessageDialog({ ...texts, modal: true, messageType: Gtk.MessageType.QUESTION }),
  );
  styled(dialog.add_button(lossLabel, Gtk.ResponseType.REJECT), 'destructive-action');
  dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
  dialog.add_button(safeLabel, Gtk.ResponseType.ACCEPT);
  dialog.set_default_response(Gtk.ResponseType.ACCEPT);
  dialog.connect('response', (_, response: number) => {
    if (response === Gtk.ResponseType.REJECT) acceptLoss();
    if (response === Gtk.ResponseType.ACCEPT) staySafe();
  });
  return dialog;
}

/** Builds the question about unsaved changes, whose `text` names the kind of document. */
export function buildDiscardQuestion(
  parent: Gtk.Window,
  text: string,
  { discard, save }: Record<'discard' | 'save', () => void>,
): Gtk.MessageDialog {
  const texts = { text, secondaryText: tr('Changes that are not saved are lost.') };
  return buildQuestion(parent, texts, [tr('_Discard'), discard], [tr('_Save'), save]);
}

/** Builds a question about a file that holds something which saving would replace. */
export function buildOverwriteQuestion(
  parent: Gtk.Window,
  texts: { text: string; secondaryText: string },
  { overwrite, saveAs }: Record<'overwrite' | 'saveAs', () => void>,
): Gtk.MessageDialog {
  return buildQuestion(parent, texts, [tr('_Overwrite'), overwrite], [tr('Save _As…'), saveAs]);
}
