import Gtk from 'gi://Gtk?version=3.0';
import { LatePart } from '../../../common/ui/late-part.ts';
import { column } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Editor } from '../core/editor.ts';
import type { EditorActions } from './editor-actions.ts';
import type { SquareForm } from './square-form.ts';

const [BOARD, SQUARE, RULES] = [0, 1, 2];

/** The three tabs beside the board. Those of the square and of the rules are built when they are first shown. */
export class EditorTabs {
  readonly widget = new Gtk.Notebook({ showBorder: false, vexpand: true });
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
    this.widget.connect('switch-page', (_notebook, _page, index) => {
      if (index === SQUARE) this.#square.use(() => {});
      if (index === RULES) rules.use(() => {});
    });
    editor.listen(({ events }) => {
      if (events.some(({ kind }) => kind === 'square-opened')) this.#openSquare();
      if (events.some(({ kind }) => kind === 'last-square-done')) leave();
    });
  }

  /** Fills the first tab. */
  fillBoardTab(content: Gtk.Widget): void {
    this.#fill(BOARD, content);
  }

  /** Turns to the first tab. */
  showBoardTab(): void {
    this.widget.page = BOARD;
  }

  /** Turns to the square's tab, ready for typing. */
  #openSquare(): void {
    this.widget.page = SQUARE;
    this.#square.use((form) => form.focus());
  }

  /** Adds an empty page, which scrolls to the focus where a screen is too low for it. */
  #addPage(label: string): Gtk.Box {
    const page = Object.assign(column(0, []), { marginTop: 10 });
    const scroller = new Gtk.ScrolledWindow({ hscrollbarPolicy: Gtk.PolicyType.NEVER });
    scroller.add(page);
    page.set_focus_vadjustment(scroller.vadjustment);
    this.widget.append_page(scroller, new Gtk.Label({ label, useUnderline: true }));
    this.widget.child_set_property(scroller, 'tab-expand', true);
    return page;
  }

  /** Puts a page's content in, and returns it. */
  #fill(index: number, content: Gtk.Widget): Gtk.Widget {
    this.#pages[index].add(content);
    content.show_all();
    return content;
  }
}
