import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { exportArtwork } from '../../../common/platform/export-artwork.ts';
import { displayName } from '../../../common/platform/files.ts';
import { isSameFile } from '../../../common/platform/same-file.ts';
import { buildFileChooser } from '../../../common/ui/dialogs.ts';
import { offerName } from '../../../common/ui/offer-name.ts';
import { saveFailureNotice } from '../../../common/ui/save-failure.ts';
import type { Artwork } from '../../../common/view/artwork.ts';
import { isWebPageName, pictureFormatOf } from '../../../common/view/picture-format.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Game } from '../../board/core/game.ts';
import type { HeatMap } from '../../board/core/heat-map.ts';
import { readPreferences } from '../../board/platform/preferences.ts';
import { saveWebPage } from '../../web/index.ts';
import { boardArtwork } from '../view/print-art.ts';
import type { GameFile } from './game-source.ts';

/** What waits for a file, and the message for when it is written there. */
interface Asked {
  /** Writes it, and returns null or the reason why it could not. */
  readonly write: (file: Gio.File) => string | null;
  readonly describeSaved: (name: string) => string;
}

/** Writes a picture in the format that the file's name ends in, or says why not. */
function writePicture(artwork: Artwork, file: Gio.File): string | null {
  const format = pictureFormatOf(displayName(file));
  return format
    ? exportArtwork(artwork, { path: file.get_uri(), format })
    : tr('its name must end in .png, .svg or .pdf');
}

/** Asks where to put the plot, the board's picture or the web page, and writes it. */
export class PictureExport {
  readonly #chooser: Gtk.FileChooserDialog;
  readonly #showFailure: (file: Gio.File, reason: string) => void;
  readonly #files: GameFile;
  readonly #say: (message: string) => void;
  #asked: Asked | undefined;

  /** `say` is given the message that a file has been written. */
  constructor(parent: Gtk.Window, files: GameFile, say: (message: string) => void) {
    this.#files = files;
    this.#say = say;
    this.#showFailure = saveFailureNotice(parent, () => this.#chooser.present());
    this.#chooser = buildFileChooser(
      parent,
      'save',
      '',
      (file) => this.#asked && this.#export(this.#asked, file),
    );
  }

  /** Asks where to write a plot. */
  askForPlot(artwork: Artwork): void {
    this.#ask(tr('Export the Plot as PNG, SVG or PDF'), '-plot.png', {
      write: (file) => writePicture(artwork, file),
      describeSaved: (name) => tr('The plot is saved as {name}.', { name }),
    });
  }

  /** Asks where to write the bare board, with all that is on its squares. */
  askForBoard(game: Game, heat: HeatMap | null): void {
    this.#ask(tr('Export the Board as PNG, SVG or PDF'), '.png', {
      write: (file) => writePicture(boardArtwork(game, { heat, look: readPreferences().look }), file),
      describeSaved: (name) => tr('The picture is saved as {name}.', { name }),
    });
  }

  /** Asks where to write a legal game as a web page. */
  askForWebPage(game: Game): void {
    this.#ask(tr('Save as Web Page'), '.html', {
      write: (file) =>
        isWebPageName(displayName(file))
          ? saveWebPage(file, game, readPreferences().look)
          : tr('its name must end in .html'),
      describeSaved: (name) => tr('The web page is saved as {name}.', { name }),
    });
  }

  /** Offers a name beside the board's own file. */
  #ask(title: string, ending: string, asked: Asked): void {
    this.#asked = asked;
    this.#chooser.title = title;
    offerName(this.#chooser, `${this.#files.stem}${ending}`, this.#files.file);
  }

  /** Writes the file, and says how that went. */
  #export({ write, describeSaved }: Asked, file: Gio.File): void {
    const source = this.#files.file;
    const reason = source && isSameFile(source, file) ? tr('it is the board’s own file') : write(file);
    if (reason) this.#showFailure(file, reason);
    else this.#say(describeSaved(quote(displayName(file))));
  }
}
