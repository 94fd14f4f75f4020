import Atk from 'gi://Atk';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { addToNotice, buildNotice, showNotice } from '../../../common/ui/dialogs.ts';
import { named } from '../../../common/ui/widgets.ts';
import { WHITE } from '../../../common/view/colour.ts';
import { fill, traceRoundedBox } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatLink } from '../../puzzle/core/formats/link.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import { type Code, codeOf, QUIET_ZONE } from '../core/code.ts';
import { findLongLink, paintCode } from '../view/code-art.ts';

/** The most pixels across a code and its white edge. With it the dialog fits a screen 600 high. */
const LARGEST_SIDE = 400;

/** Shows the QR code that opens a puzzle on a phone. It is black on white in any style, as scanners expect. */
export class CodeDialog {
  readonly #dialog: Gtk.MessageDialog;
  readonly #canvas = buildCanvas({ width: 1, height: 1 }, (cr) => this.#paint(cr));
  #code: Code = [];

  /** Builds the dialog, hidden. It is modal, so that the puzzle cannot change behind its code. */
  constructor(parent: Gtk.Window) {
    this.#dialog = Object.assign(buildNotice(parent, tr('QR Code')), { modal: true });
    this.#canvas.halign = Gtk.Align.CENTER;
    named(this.#canvas, tr('QR Code')).get_accessible().set_role(Atk.Role.IMAGE);
    addToNotice(this.#dialog, this.#canvas);
  }

  /** Shows a puzzle's code, or says why it has none. */
  present(puzzle: Puzzle): void {
    const reason = findLongLink(puzzle);
    this.#code = reason ? [] : codeOf(puzzle);
    const { side } = this.#measures;
    Object.assign(this.#canvas, { visible: !reason, widthRequest: side, heightRequest: side });
    this.#canvas.get_accessible().set_description(formatLink(puzzle));
    if (reason) showNotice(this.#dialog, tr('QR Code'), tr('This puzzle has no code: {reason}.', { reason }));
    else showNotice(this.#dialog, tr('QR Code'), tr('Scan it with a phone to play this puzzle there.'));
  }

  /** A module's side, and that of the code with its white edge, in whole pixels. */
  get #measures(): { module: number; side: number } {
    const across = this.#code.length + 2 * QUIET_ZONE;
    const module = Math.floor(LARGEST_SIDE / across);
    return { module, side: module * across };
  }

  /** Paints the code on its white card. */
  #paint(cr: Cairo.Context): void {
    const { module, side } = this.#measures;
    traceRoundedBox(cr, { x: 0, y: 0, width: side, height: side }, module);
    fill(cr, WHITE);
    paintCode(cr, this.#code, { x: QUIET_ZONE * module, y: QUIET_ZONE * module }, module);
  }
}
