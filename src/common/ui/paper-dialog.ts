import Gdk from 'gi://Gdk?version=3.0';
import type Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import type { Result } from '../core/result.ts';
import type { Task } from '../core/task.ts';
import { Background } from '../platform/background.ts';
import type { Page } from '../view/paper.ts';
import { tr } from '../view/translate.ts';
import { buildNotice, once, reusable, showNotice } from './dialogs.ts';
import { PagePreview } from './page-preview.ts';
import { PdfSaver } from './pdf-saver.ts';
import { printPages } from './print.ts';
import { fitToScreen } from './shell.ts';
import { column, row, styled } from './widgets.ts';
import { WorkStatus } from './work-status.ts';

/** What one program's dialog has of its own. */
export interface PaperJob {
  readonly title: string;
  /** The options. Whoever makes them calls `refresh` when one changes. */
  readonly form: Gtk.Widget;
  /** The name that is offered for the PDF, such as `puzzles.pdf`. */
  readonly fileName: string | (() => string);
  /** The file that the pages are drawn from. The PDF is offered beside it, and may not replace it. */
  readonly source?: () => Gio.File | null;
  /** Makes the pages from the form as it stands, or gives a complaint. */
  readonly makePages: () => Task<Result<readonly Page[], string>>;
}

/** Work starts when the form has been still for this many milliseconds. */
const SETTLING_TIME = 150;
/** Lengths in pixels: the body's greatest height at first, and the room left for the form. */
const [TALLEST, FORM_WIDTH] = [760, 420];
const PAGE_KEYS = new Map([
  [Gdk.KEY_Page_Up, -1],
  [Gdk.KEY_KP_Page_Up, -1],
  [Gdk.KEY_Page_Down, 1],
  [Gdk.KEY_KP_Page_Down, 1],
]);

/** The dialog grows with its parent's screen, so a taller screen shows a larger page. */
function sizeBeside(parent: Gtk.Window): { defaultWidth: number; defaultHeight: number } {
  const { width, height } = fitToScreen({ width: Number.POSITIVE_INFINITY, height: TALLEST }, parent);
  return { defaultWidth: Math.min(width, Math.round(FORM_WIDTH + height * 0.8)), defaultHeight: height };
}

/** Shows options beside a live preview of the pages, and saves or prints them. */
export class PaperDialog {
  readonly #job: PaperJob;
  readonly #dialog: Gtk.Dialog;
  readonly #background = new Background();
  readonly #preview = new PagePreview((fault) => this.#refuse(fault));
  readonly #status = new WorkStatus();
  readonly #save = this.#button(tr('_Save as PDF…'), () => this.#askWhere());
  readonly #print = this.#button(tr('_Print…'), () => this.#printPages());
  readonly #notice = once(() => buildNotice(this.#window, ''));
  readonly #saver = once(() => new PdfSaver(this.#window, this.#status));
  #pages: readonly Page[] = [];
  #timer = 0;
  /** What the user asked for while the pages were still being made. */
  #waiting: (() => void) | undefined;

  /** Makes the dialog, hidden. */
  constructor(parent: Gtk.Window, job: PaperJob) {
    this.#job = job;
    const dialog = new Gtk.Dialog({ title: job.title, modal: true, useHeaderBar: 1, ...sizeBeside(parent) });
    this.#dialog = reusable(parent, dialog);
    const header = dialog.get_header_bar();
    header.pack_end(styled(this.#print, 'suggested-action'));
    header.pack_end(this.#save);
    header.show_all();
    this.#print.canDefault = true;
    dialog.set_default(this.#print);
    dialog.get_content_area().add(this.#buildBody());
    dialog.connect('key-press-event', (_, event) => this.#turnPage(event as unknown as Gdk.Event));
    dialog.connect('hide', () => {
      this.#stop();
      this.#waiting = undefined;
    });
  }

  /** Opens the dialog, and makes the pages anew. */
  present(): void {
    this.#preview.clear();
    this.#status.say('');
    this.#dialog.present();
    this.#dialog.set_focus(null);
    this.#job.form.child_focus(Gtk.DirectionType.TAB_FORWARD);
    this.#start();
  }

  /** Makes the pages anew once the form has stopped changing. It does nothing while the dialog is closed. */
  refresh(): void {
    if (!this.#dialog.visible) return;
    this.#stop();
    this.#timer = GLib.timeout_add(GLib.PRIORITY_DEFAULT, SETTLING_TIME, () => {
      this.#timer = 0;
      this.#start();
      return GLib.SOURCE_REMOVE;
    });
  }

  /** The dialog as a parent for others. The typings do not take a dialog for a window. */
  get #window(): Gtk.Window {
    return this.#dialog.get_toplevel() as Gtk.Window;
  }

  /** Sets the form and the messages beside the preview. */
  #buildBody(): Gtk.Widget {
    const { form } = this.#job;
    const options = new Gtk.ScrolledWindow({ hscrollbarPolicy: Gtk.PolicyType.NEVER, vexpand: true });
    options.add(Object.assign(column(0, [form]), { margin: 18, marginBottom: 6 }));
    // The messages stay in sight when the form has to scroll.
    const status = Object.assign(this.#status.widget, {
      margin: 18,
      marginTop: 0,
      marginBottom: 14,
    });
    const side = Object.assign(column(0, [options, status]), { hexpand: false });
    this.#preview.widget.margin = 8;
    const body = row(0, [side, new Gtk.Separator(), this.#preview.widget]);
    body.show_all();
    return body;
  }

  /** Makes a button that uses the pages. If they are out of date, it waits for the new ones. */
  #button(label: string, use: () => void): Gtk.Button {
    const button = new Gtk.Button({ label, useUnderline: true });
    button.connect('clicked', () => {
      // A number that was being typed counts once its field loses the focus.
      button.grab_focus();
      if (this.#timer !== 0 || this.#background.busy) this.#waiting = use;
      else use();
    });
    return button;
  }

  /** Turns the page for Page Up and Page Down, and tells whether the key was one of them. */
  #turnPage(event: Gdk.Event): boolean {
    const step = PAGE_KEYS.get(event.get_keyval()[1]);
    if (step) this.#preview.turn(step);
    return step !== undefined;
  }

  /** Drops the work that is planned or under way. */
  #stop(): void {
    if (this.#timer !== 0) GLib.source_remove(this.#timer);
    this.#timer = 0;
    this.#background.cancel();
  }

  /** Starts to make the pages. */
  #start(): void {
    this.#stop();
    const progress = this.#status.progressOf(tr('Making the pages…'));
    this.#background.run(this.#job.makePages(), (result) => this.#show(result), progress);
  }

  /** Shows the new pages, or why there are none. */
  #show(result: Result<readonly Page[], string>): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    this.#pages = result.ok ? result.value : [];
    this.#preview.show(this.#pages);
    if (result.ok) {
      this.#save.sensitive = this.#print.sensitive = true;
      this.#status.say('');
      waiting?.();
    } else this.#refuse(result.error);
  }

  /** Says why there is nothing to save or print. */
  #refuse(complaint: string): void {
    this.#save.sensitive = this.#print.sensitive = false;
    this.#status.complain(complaint);
  }

  /** Asks where to save the PDF. */
  #askWhere(): void {
    const { fileName, source } = this.#job;
    this.#saver().ask(this.#pages, typeof fileName === 'string' ? fileName : fileName(), source?.() ?? null);
  }

  /** Prints the pages, and says so if that fails. */
  #printPages(): void {
    const reason = printPages(this.#window, this.#pages);
    if (reason) showNotice(this.#notice(), tr('Printing failed'), reason);
  }
}
