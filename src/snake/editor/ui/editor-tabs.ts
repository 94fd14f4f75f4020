import Gtk from 'gi://Gtk?version=3.0';
import { LatePart } from '../../../common/ui/late-part.ts';
import { column, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Editor } from '../core/editor.ts';
import type { EditorActions } from './editor-actions.ts';
import type { SquareForm } from './square-form.ts';

const [BOARD, SQUARE, RULES] = [0, 1, 2];

/**
 * The three tabs beside the board. Those of the square and of the rules are built when they are first shown.
 * A Gtk.Notebook would print warnings as it closes under a screen reader.
 */
export class EditorTabs {
  readonly #stack = new Gtk.Stack({ vexpand: true });
  readonly #switcher = styled(new Gtk.Box({ homogeneous: true }), 'linked');
  readonly widget = column(10, [this.#switcher, this.#stack]);
  readonly #buttons: Gtk.RadioButton[] = [];
  readonly #pages = [tr('_Board'), tr('S_quare'), tr('R_ules')].map((label) => this.#addPage(label));
  readonly #square: LatePart<SquareForm>;

  /** `leave` gives the keys back to the board. `actions` is first called when a tab is built. */
  constructor(window: Gtk.Window, editor: Editor, actions: () => EditorActions, leave: () => void) {
    this.#square = new LatePart(window, async () => {
      const form = new (await import('./square-form.ts')).SquareForm(editor, actions(), leave);
      this.#fill(SQUARE, form.widget);
      return form;
    });
    const rules = new LatePart(window, async () =>
      this.#fill(RULES, (await import('./rules-form.ts')).buildRulesForm(editor)),
    );
    this.#buttons[SQUARE].connect('toggled', () => this.#square.use(() => {}));
    this.#buttons[RULES].connect('toggled', () => rules.use(() => {}));
    editor.listen(({ events }) => {
      if (events.some(({ kind }) => kind === 'square-opened')) this.#openSquare();
      if (events.some(({ kind }) => kind === 'last-square-done')) leave();
    });
  }

  /** Fills the first tab. */
  fillBoardTab(content: Gtk.Widget): void {
    this.#pages[BOARD].add(content);
  }

  /** Turns to the first tab. */
  showBoardTab(): void {
    this.#buttons[BOARD].active = true;
  }

  /** Turns to the square's tab, ready for typing. */
  #openSquare(): void {
    this.#buttons[SQUARE].active = true;
    this.#square.use((form) => form.focus());
  }

  /** Adds an empty page, which scrolls to the focus where a screen is too low for it. */
  #addPage(label: string): Gtk.Box {
    const page = column(0, []);
    const scroller = new Gtk.ScrolledWindow({
      hscrollbarPolicy: Gtk.PolicyType.NEVER,
      overlayScrolling: false,
    });
    const button = new Gtk.RadioButton({
      label,
      useUnderline: true,
      drawIndicator: false,
      focusOnClick: false,
    });
    scroller.add(page);
    page.set_focus_vadjustment(scroller.vadjustment);
    this.#stack.add(scroller);
    button.join_group(this.#buttons.at(0) ?? null);
    button.connect('toggled', () => button.active && this.#stack.set_visible_child(scroller));
    this.#buttons.push(button);
    this.#switcher.add(button);
    return page;
  }

  /** Puts a late page's content in, and returns it. */
  #fill(index: number, content: Gtk.Widget): Gtk.Widget {
    this.#pages[index].add(content);
    content.show_all();
    // Tab goes by where the fields lie, and keys that were typed ahead come before the next frame.
    (this.widget.get_toplevel() as Gtk.Window).check_resize();
    return content;
  }
}
