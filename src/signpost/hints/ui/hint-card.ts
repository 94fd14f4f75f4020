import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, iconOf, named, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { NAME_PATTERN } from '../../puzzle/view/naming.ts';
import type { Explanation } from '../view/hint-explanation.ts';

/** Ends a line, and leaves a little room below it. */
const LINE_GAP = '\n<span size="2500">\n</span>';

/** Escapes a text for Pango, and makes the names of squares bold. */
function markupOf(text: string): string {
  return GLib.markup_escape_text(text, -1).replace(NAME_PATTERN, '<b>$1</b>').replaceAll('\n', LINE_GAP);
}

/** Makes a button with an arrow, which leaves the focus on the board. */
function pageButton(icon: string, tooltipText: string, onClick: () => void): Gtk.Button {
  const button = new Gtk.Button({ image: iconOf(icon), tooltipText, focusOnClick: false });
  button.connect('clicked', onClick);
  return named(button, tooltipText);
}

/** The words of a hint or a check, in the side panel. A long text scrolls, so the card never enlarges the window. */
export class HintCard {
  readonly widget: Gtk.Box;
  readonly #scroller = new Gtk.ScrolledWindow({
    hscrollbarPolicy: Gtk.PolicyType.NEVER,
    overlayScrolling: false,
    vexpand: true,
  });
  readonly #title = styled(panelText(1), 'term');
  readonly #text = panelText(20);
  readonly #region = liveRegion(0, [this.#text]);
  readonly #next = styled(panelText(20), 'dim-label');
  readonly #pager: Gtk.Box;

  /** Builds the card. Its arrows call `turnPage`. */
  constructor(turnPage: (by: -1 | 1) => void) {
    const back = pageButton('go-previous', tr('Step back (comma)'), () => turnPage(-1));
    const on = pageButton('go-next', tr('Step on (full stop)'), () => turnPage(1));
    this.#pager = styled(row(0, [back, on]), 'linked');
    this.#title.hexpand = true;
    this.#title.valign = Gtk.Align.CENTER;
    this.#scroller.add(this.#region);
    this.widget = styled(
      column(8, [row(6, [this.#title, this.#pager]), this.#scroller, this.#next]),
      'notice',
    );
    this.widget.hexpand = false;
    this.widget.show_all();
  }

  /** Shows an explanation. Screen readers get its squares by row and column too. */
  show({ title, text, spoken, next, paged }: Explanation): void {
    this.#title.label = title;
    this.#text.set_markup(markupOf(text));
    this.#scroller.vadjustment.value = 0;
    named(this.#text, spoken);
    this.#next.label = next;
    this.#next.visible = next !== '';
    this.#pager.visible = paged;
  }

  /** Has screen readers speak a message. */
  speak(message: string): void {
    announce(this.#region, message);
  }
}
