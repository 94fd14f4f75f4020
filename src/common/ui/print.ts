import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import System from 'system';
import { reasonOf } from '../platform/files.ts';
import { writeWithFolders } from '../platform/own-files.ts';
import { programName } from '../platform/program-name.ts';
import type { Size } from '../view/geometry.ts';
import { localPaper } from '../view/locale.ts';
import { orientPage, paintArtworkIn } from '../view/page-layout.ts';
import type { Page, Paper } from '../view/paper.ts';
import { isSameSize, nameSize, parsePaper } from '../view/paper-sizes.ts';
import { Proof } from '../view/proof.ts';
import { paintAndDispose } from '../view/shapes.ts';

/** GTK's settings for the printer and the paper are kept here, apart for each program. */
function settingsFile(): Gio.File {
  return Gio.File.new_for_path(`${GLib.get_user_config_dir()}/${programName}/print.ini`);
}

/** Reads a part of the last settings. If it is missing or damaged, GTK's own are as good. */
function readSettings<Part>(read: (keys: GLib.KeyFile) => Part): Part | null {
  try {
    const keys = new GLib.KeyFile();
    keys.load_from_bytes(settingsFile().load_bytes(null)[0], GLib.KeyFileFlags.NONE);
    return read(keys);
  } catch (error) {
    if (!(error instanceof GLib.Error)) throw error;
    return null;
  }
}

/** Measures one of GTK's papers in points. */
function sizeOf(paper: Gtk.PaperSize): Size {
  return { width: paper.get_width(Gtk.Unit.POINTS), height: paper.get_height(Gtk.Unit.POINTS) };
}

/** Picks the paper that was last printed on, or else the one that is usual in the user's country. */
export function usualPaper(): Paper {
  const last = readSettings((keys) => Gtk.PageSetup.new_from_key_file(keys, 'Page Setup'))?.get_paper_size();
  const paper = last && parsePaper(nameSize(sizeOf(last)));
  return paper?.ok ? paper.value : localPaper();
}

/** Keeps the settings for next time, but for those that belong to one job. */
function storeSettings({ printSettings, defaultPageSetup }: Gtk.PrintOperation): void {
  for (const key of ['n-copies', 'print-pages', 'page-ranges', 'scale']) printSettings.unset(key);
  const keys = new GLib.KeyFile();
  printSettings.to_key_file(keys, 'Print Settings');
  defaultPageSetup?.to_key_file(keys, 'Page Setup');
  writeWithFolders(settingsFile(), keys.to_data()[0]);
}

/** Finds the notebooks in a widget. */
function notebooksIn(widget: Gtk.Widget): Gtk.Notebook[] {
  if (widget instanceof Gtk.Notebook) return [widget];
  return widget instanceof Gtk.Container ? widget.get_children().flatMap(notebooksIn) : [];
}

/** Frees a destroyed print dialog at once. While our handle keeps it, GTK goes on updating its parts, and warns. */
function freeSoon(): void {
  GLib.idle_add(GLib.PRIORITY_HIGH, () => {
    System.gc();
    return GLib.SOURCE_REMOVE;
  });
}

/** Has the print dialog being built close in silence, and hides its Preview button, which would start another program. */
function adjustDialog(): null {
  for (const dialog of Gtk.Window.list_toplevels()) {
    if (!(dialog instanceof Gtk.Dialog) || !dialog.constructor.name.includes('PrintUnixDialog')) continue;
    const button = dialog.get_widget_for_response(Gtk.ResponseType.APPLY);
    // GTK shows it again for each printer that is picked.
    button?.connect_after('show', () => button.hide());
    button?.hide();
    // While tabs are shown, GTK's bridge to screen readers asks for the name of each that has just been removed.
    for (const notebook of notebooksIn(dialog.get_content_area()))
      notebook.connect('destroy', () => notebook.set_show_tabs(false));
    dialog.connect('destroy', freeSoon);
  }
  return null;
}

/** Sets up a job on paper of a page's size: a standard one if there is one. */
function setupFor(size: Size): Gtk.PageSetup {
  const setup = new Gtk.PageSetup();
  setup.set_paper_size_and_default_margins(
    Gtk.PaperSize.get_paper_sizes(false).find((known) => isSameSize(sizeOf(known), size)) ??
      Gtk.PaperSize.new_custom('custom', nameSize(size), size.width, size.height, Gtk.Unit.POINTS),
  );
  return setup;
}

/** Asks for a printer, starting on the pages' own paper, and prints them at true size. Returns the reason if that fails. */
export function printPages(parent: Gtk.Window, pages: readonly Page[]): string | null {
  const operation = new Gtk.PrintOperation({
    nPages: pages.length,
    unit: Gtk.Unit.POINTS,
    useFullPage: true,
    embedPageSetup: true,
  });
  const settings = readSettings((keys) => Gtk.PrintSettings.new_from_key_file(keys, 'Print Settings'));
  if (settings) operation.printSettings = settings;
  operation.defaultPageSetup = setupFor(orientPage(pages[0], false).size);
  operation.connect('create-custom-widget', adjustDialog);
  const proof = new Proof();
  operation.connect('draw-page', (_, context: Gtk.PrintContext, index: number) => {
    // On any other paper that the user picks, the page is scaled to fit.
    const sheet = { x: 0, y: 0, width: context.get_width(), height: context.get_height() };
    proof.watch(() =>
      paintAndDispose(context.get_cairo_context(), (cr) =>
        paintArtworkIn(cr, orientPage(pages[index], sheet.width > sheet.height), sheet),
      ),
    );
    // GTK sends the job only after its last page, so nothing is printed.
    if (proof.fault) operation.cancel();
  });
  try {
    const result = operation.run(Gtk.PrintOperationAction.PRINT_DIALOG, parent);
    if (result === Gtk.PrintOperationResult.APPLY) storeSettings(operation);
    return proof.fault;
  } catch (error) {
    return reasonOf(error);
  }
}
