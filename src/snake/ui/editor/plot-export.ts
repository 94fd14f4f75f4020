import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { exportArtwork } from '../../../common/platform/export-artwork.ts';
import { displayName } from '../../../common/platform/files.ts';
import { isSameFile } from '../../../common/platform/same-file.ts';
import { buildFileChooser, buildNotice, once, showNotice } from '../../../common/ui/dialogs.ts';
import type { Artwork } from '../../../common/view/artwork.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';

const FORMATS = ['png', 'svg', 'pdf'] as const;

/** Asks where to put the plot, and writes it in the format that the name ends in. */
export class PlotExport {
  readonly #chooser: Gtk.FileChooserDialog;
  readonly #notice: () => Gtk.MessageDialog;
  readonly #say: (message: string) => void;
  #asked: { readonly artwork: Artwork; readonly source: Gio.File | null } | undefined;

  /** `say` is given the message that a file has been written. */
  constructor(parent: Gtk.Window, say: (message: string) => void) {
    this.#say = say;
    this.#notice = once(() => buildNotice(parent, ''));
    this.#chooser = buildFileChooser(parent, 'save', tr('Export the Plot as PNG, SVG or PDF'), (file) =>
      this.#export(file),
    );
  }

  /** Offers a name beside the board's own file, the `source`. */
  ask(artwork: Artwork, source: Gio.File | null): void {
    this.#asked = { artwork, source };
    const folder = source?.get_parent();
    if (folder?.is_native() && folder.query_exists(null)) this.#chooser.set_current_folder_file(folder);
    this.#chooser.set_current_name(
      `${source ? displayName(source).replace(/\.\w+$/, '') : 'board'}-plot.png`,
    );
    this.#chooser.present();
  }

  /** Writes the plot, and says how that went. */
  #export(file: Gio.File): void {
    const [name, reason] = [quote(displayName(file)), this.#write(file)];
    if (reason) showNotice(this.#notice(), tr('{name} cannot be saved', { name }), reason);
    else this.#say(tr('The plot is saved as {name}.', { name }));
  }

  /** Writes the plot, or gives the reason why not. */
  #write(file: Gio.File): string | null {
    if (!this.#asked) return null;
    const { artwork, source } = this.#asked;
    const format = FORMATS.find((ending) => displayName(file).toLowerCase().endsWith(`.${ending}`));
    if (!format) return tr('its name must end in .png, .svg or .pdf');
    if (source && isSameFile(source, file)) return tr('it is the board’s own file');
    return exportArtwork(artwork, { path: file.get_uri(), format });
  }
}
