import Gdk from 'gi://Gdk?version=3.0';
import Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { failure, type Result } from '../../../common/core/result.ts';
import { displayName, MEBIBYTE, readFile } from '../../../common/platform/files.ts';
import { isRegularFile } from '../../../common/platform/own-files.ts';
import { buildFileChooser, buildNotice, once, showNotice } from '../../../common/ui/dialogs.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Game } from '../../board/core/game.ts';
import { MAX_PICTURES } from '../../board/core/game-file/faults.ts';
import { readPicture } from '../../board/platform/pictures.ts';
import type { Editor } from '../core/editor.ts';
import { withPicture } from '../core/square-edits.ts';
import { editedGame } from '../core/state.ts';

const MAX_FILE_MEBIBYTES = 50;
/** This leaves room for the words, within the largest game file that can be read. */
const MAX_STORED_MEBIBYTES = 40;
const MAX_NAME_LENGTH = 60;

/** Tells whether a game's pictures fit in a file that can be read again. */
function picturesFit({ pictures }: Game): boolean {
  const stored = [...pictures.values()].reduce((sum, uri) => sum + uri.length, 0);
  return pictures.size <= MAX_PICTURES && stored <= MAX_STORED_MEBIBYTES * MEBIBYTE;
}

/** Puts a picture on the cursor's square, from a chooser, the clipboard or a dropped file. */
export class PictureInput {
  readonly #window: Gtk.Window;
  readonly #editor: Editor;
  readonly #notice = once(() => buildNotice(this.#window, ''));
  readonly #chooser = once(() => {
    const chooser = buildFileChooser(this.#window, 'open', tr('Choose a Picture'), (file) =>
      this.takeFile(file),
    );
    const filter = new Gtk.FileFilter();
    for (const type of ['png', 'jpeg', 'svg+xml']) filter.add_mime_type(`image/${type}`);
    chooser.filter = filter;
    return chooser;
  });

  /** Builds no dialog yet. */
  constructor(window: Gtk.Window, editor: Editor) {
    this.#window = window;
    this.#editor = editor;
  }

  /** Asks for a picture's file. */
  choose(): void {
    this.#chooser().present();
  }

  /** Takes a file's picture, which is named after the file. */
  takeFile(file: Gio.File): void {
    const name = [...printable(displayName(file).replace(/\.\w+$/, ''))].slice(0, MAX_NAME_LENGTH).join('');
    this.#take(name.trim(), readFile(file, MAX_FILE_MEBIBYTES));
  }

  /** Takes a copied picture, or a copied file's. */
  paste(): void {
    const clipboard = Gtk.Clipboard.get(Gdk.Atom.intern('CLIPBOARD', false));
    const image = clipboard.wait_for_image();
    const uri = image ? undefined : clipboard.wait_for_uris()?.at(0);
    const file = uri?.startsWith('file:') ? Gio.File.new_for_uri(uri) : null;
    if (image) this.#take('', { ok: true, value: image.save_to_bufferv('png', ['compression'], ['1'])[1] });
    else if (file && isRegularFile(file)) this.takeFile(file);
    else this.#take('', failure(tr('The clipboard holds no picture.')));
  }

  /** Scales a picture down and stores it in the game as one step, or says why not. */
  #take(name: string, bytes: Result<Uint8Array, string>): void {
    const { state } = this.#editor;
    const uri = bytes.ok ? readPicture(bytes.value) : bytes;
    const game = uri.ok && withPicture(editedGame(state), state.cursor, name || tr('pasted'), uri.value);
    if (game && picturesFit(game)) {
      const message = tr('The picture is on square {square}.', { square: state.cursor });
      this.#editor.send({ kind: 'use-game', game, message });
    } else {
      const reason = uri.ok ? tr('The game has no room for more pictures.') : uri.error;
      showNotice(this.#notice(), tr('The picture cannot be used'), reason);
    }
  }
}
