import Atk from 'gi://Atk';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { BLACK } from '../view/colour.ts';
import { type Box, clamp, fitWithin, inset, type Size } from '../view/geometry.ts';
import { paintArtworkIn, paintPaper } from '../view/page-layout.ts';
import type { Page } from '../view/paper.ts';
import { Proof } from '../view/proof.ts';
import { fill, paintAt, traceRoundedBox } from '../view/shapes.ts';
import { tr } from '../view/translate.ts';
import { CachedPicture } from './cached-picture.ts';
import { buildCanvas } from './canvas.ts';
import { announce, liveRegion } from './speech.ts';
import { column, iconOf, named, row } from './widgets.ts';

/** How far the sheet's shadow reaches, in pixels. */
const SHADOW = 8;
/** A page is painted this many times too large, and shrunk. At their own size, small letters snap to pixels and collide. */
const FINENESS = 2;
const LEAST_SIZE: Size = { width: 300, height: 300 };

/** Places a sheet in the middle of an area, on whole pixels, so that its edges are sharp. */
function sheetIn(area: Size, page: Size): Box {
  const scale = fitWithin(page, inset({ x: 0, y: 0, ...area }, SHADOW + 2));
  const [width, height] = [page.width, page.height].map((side) => Math.round(side * scale));
  return {
    x: Math.round((area.width - width) / 2),
    y: Math.round((area.height - height) / 2),
    width,
    height,
  };
}

/** Paints a soft shadow, as layers of faint ones. */
function paintShadow(cr: Cairo.Context, sheet: Box): void {
  for (let reach = 1; reach <= SHADOW; reach++) {
    traceRoundedBox(cr, inset({ ...sheet, y: sheet.y + reach / 4 }, -reach), reach);
    fill(cr, BLACK, 0.1 / reach);
  }
}

/** Shows a document one page at a time, with buttons that turn the pages. */
export class PagePreview {
  readonly widget: Gtk.Box;
  readonly #canvas = buildCanvas(LEAST_SIZE, (cr, frame) => this.#paint(cr, frame));
  readonly #picture = new CachedPicture(this.#canvas);
  readonly #place = new Gtk.Label({ widthChars: 16 });
  readonly #region = liveRegion(0, [this.#place]);
  readonly #back = this.#turner('go-previous', tr('Previous page'), 'Page_Up', -1);
  readonly #on = this.#turner('go-next', tr('Next page'), 'Page_Down', 1);
  readonly #complain: (fault: string) => void;
  #pages: readonly Page[] = [];
  #index = 0;

  /** Makes an empty preview. `complain` is told why a page that it shows cannot be printed. */
  constructor(complain: (fault: string) => void) {
    this.#complain = complain;
    this.#canvas.expand = true;
    named(this.#canvas, tr('Preview')).get_accessible().set_role(Atk.Role.IMAGE);
    this.#region.valign = Gtk.Align.CENTER;
    const pager = Object.assign(row(6, [this.#back, this.#region, this.#on]), { halign: Gtk.Align.CENTER });
    this.widget = column(4, [this.#canvas, pager]);
    this.clear();
  }

  /** Takes the pages away. The next document opens at its first. */
  clear(): void {
    this.#index = 0;
    this.show([]);
  }

  /** Shows another document, open at the same page if it has one. */
  show(pages: readonly Page[]): void {
    const said = this.#place.label;
    this.#pages = pages;
    this.#open(this.#index);
    if (this.#place.label !== said) announce(this.#region, this.#place.label);
  }

  /** Goes on or back by some pages, and says where that leads. */
  turn(step: number): void {
    this.#open(this.#index + step);
    announce(this.#region, this.#place.label);
  }

  /** Shows the page that is nearest to an index. */
  #open(index: number): void {
    const count = this.#pages.length;
    const focus = [this.#back, this.#on].find((button) => button.isFocus);
    this.#index = count > 0 ? clamp(index, 0, count - 1) : index;
    this.#place.label = count > 0 ? tr('Page {number} of {count}', { number: this.#index + 1, count }) : '';
    for (const button of [this.#back, this.#on]) button.opacity = count > 1 ? 1 : 0;
    this.#back.sensitive = count > 0 && this.#index > 0;
    this.#on.sensitive = this.#index < count - 1;
    // A button that is switched off would take the keyboard's place with it.
    if (focus && !focus.sensitive) (focus === this.#on ? this.#back : this.#on).grab_focus();
    this.#canvas.queue_draw();
  }

  /** Makes a button that turns one page. */
  #turner(icon: string, name: string, key: string, step: number): Gtk.Button {
    const tooltipText = `${name} (${Gtk.accelerator_get_label(Gtk.accelerator_parse(key)[0], 0)})`;
    const button = new Gtk.Button({ image: iconOf(icon), relief: Gtk.ReliefStyle.NONE, tooltipText });
    button.connect('clicked', () => this.turn(step));
    return named(button, name);
  }

  /** Paints the open page on a white sheet. */
  #paint(cr: Cairo.Context, area: Size): void {
    const page = this.#pages.at(this.#index);
    if (!page) return;
    const sheet = sheetIn(area, page.size);
    paintShadow(cr, sheet);
    const fine = { x: 0, y: 0, width: sheet.width * FINENESS, height: sheet.height * FINENESS };
    const proof = new Proof();
    paintAt(cr, sheet, 1 / FINENESS, 0, () =>
      this.#picture.draw(cr, fine, [page], (picture) => {
        paintPaper(picture);
        proof.watch(() => paintArtworkIn(picture, page, fine));
      }),
    );
    const { fault } = proof;
    if (!fault) return;
    // Widgets may not change while they are drawn.
    GLib.idle_add(GLib.PRIORITY_DEFAULT, () => {
      if (this.#pages.includes(page)) this.#complain(fault);
      return GLib.SOURCE_REMOVE;
    });
  }
}
