import Atk from 'gi://Atk';
import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { themeOf } from '../../../common/ui/canvas.ts';
import { allowQuitIn } from '../../../common/ui/quit-key.ts';
import { buttonRow, row, styled } from '../../../common/ui/widgets.ts';
import { paintAndDispose } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { changesPosition, type PlayEvent } from '../../play/core/events.ts';
import { BoardArea } from '../../play/ui/board-area.ts';
import { connectBoardInput } from '../../play/ui/board-input.ts';
import { paintCapitals, paintRing, shortName } from '../../puzzle/view/naming.ts';
import { PALETTES } from '../../puzzle/view/palette.ts';
import { describeChoice } from '../../puzzle/view/play-wording.ts';
import { type Scene, sceneOf } from '../../puzzle/view/scene.ts';
import { LESSON_BOARDS } from '../core/boards.ts';
import { LessonController } from './lesson-controller.ts';
import { LessonPanel } from './lesson-panel.ts';

/** The board's room. No square reaches its largest size in it, so the signs and the board share one layout. */
const BOARD_SIZE = { width: 480, height: 440 };

/** The lesson, in a window of its own that leaves the game playable. */
class LessonWindow {
  readonly #window: Gtk.Window;
  readonly #header = new Gtk.HeaderBar({ title: tr('Learn to Play'), showCloseButton: true });
  readonly #controller = new LessonController();
  #scene: Scene = sceneOf(this.#controller.play.puzzle, this.#controller.play.position);
  readonly #area = new BoardArea(this.#scene, this.#controller.play.marks);
  readonly #panel = new LessonPanel();
  readonly #takeBack = Gtk.Button.new_with_mnemonic(tr('_Undo the Try'));
  readonly #back = Gtk.Button.new_with_mnemonic(tr('_Back'));
  readonly #next = new Gtk.Button({ useUnderline: true });

  /** Builds the window, hidden. */
  constructor(parent: Gtk.Window, onFinished: () => void) {
    const controller = this.#controller;
    this.#window = new Gtk.Window({
      title: this.#header.title,
      transientFor: parent,
      destroyWithParent: true,
      resizable: false,
      typeHint: Gdk.WindowTypeHint.DIALOG,
      windowPosition: Gtk.WindowPosition.CENTER_ON_PARENT,
    });
    allowQuitIn(this.#window);
    // A screen reader reads a dialog's words out as it opens.
    this.#window.get_accessible().set_role(Atk.Role.DIALOG);
    this.#window.connect('delete-event', () => this.#window.hide_on_delete());
    this.#window.connect('key-press-event', (_, key) => this.#hearKey(key as unknown as Gdk.Event));
    this.#takeBack.connect('clicked', () => controller.send({ kind: 'undo' }));
    this.#back.connect('clicked', () => controller.start(controller.place - 1));
    this.#next.connect('clicked', () => {
      if (controller.place < LESSON_BOARDS.length - 1) return controller.start(controller.place + 1);
      this.#window.hide();
      controller.start(0);
      onFinished();
    });
    connectBoardInput(this.#area, controller);
    controller.listen((event) => this.#showEvent(event));
    this.#buildContent();
  }

  /** Brings the window up. After it was left, the board that it was left at starts again. */
  present(): void {
    if (!this.#window.visible) this.#controller.start(this.#controller.place);
    this.#window.present();
  }

  /** Sets the board, with the signs over it, beside the words and the buttons. */
  #buildContent(): void {
    const board = this.#area.widget;
    board.set_size_request(BOARD_SIZE.width, BOARD_SIZE.height);
    this.#area.canvas.connect_after('draw', (_, cr: Cairo.Context) => {
      paintAndDispose(cr, () => this.#paintMarked(cr));
      return false;
    });
    const panel = Object.assign(this.#panel.widget, { margin: 18, marginStart: 6, hexpand: false });
    Object.assign(this.#takeBack, { noShowAll: true, heightRequest: 44 });
    panel.add(styled(this.#takeBack, 'suggested-action'));
    panel.add(buttonRow([this.#back, this.#next]));
    const content = row(0, [board, panel]);
    this.#window.set_titlebar(this.#header);
    this.#window.add(content);
    for (const part of [this.#header, content]) part.show_all();
  }

  /** Marks the squares that the step speaks of. */
  #paintMarked(cr: Cairo.Context): void {
    const { canvas } = this.#area;
    const layout = this.#area.layout();
    const { marked, play } = this.#controller.exercise;
    const [scene, palette] = [sceneOf(play.puzzle, play.position), PALETTES[themeOf(canvas)]];
    const capitals = new Map<number, string>();
    for (const square of marked) {
      shortName(scene, square, capitals);
      paintRing(cr, layout, square, palette.hint, 0.025);
    }
    paintCapitals(cr, layout, capitals, palette);
  }

  /** Closes on Ctrl+W, or on an Escape that has no choice to clear, and undoes on the game's keys. */
  #hearKey(event: Gdk.Event): boolean {
    const key = Gdk.keyval_name(Gdk.keyval_to_lower(event.get_keyval()[1]));
    const name = event.get_state()[1] & Gdk.ModifierType.CONTROL_MASK ? `Ctrl+${key}` : key;
    if (name === 'Ctrl+w' || (name === 'Escape' && !this.#controller.play.marks.choice)) this.#window.hide();
    else if (name === 'Ctrl+z' || name === 'u') this.#controller.send({ kind: 'undo' });
    else return false;
    return true;
  }

  /** Keeps the board, the words and the buttons up to date. */
  #showEvent(event: PlayEvent): void {
    const { exercise, play } = this.#controller;
    if (this.#scene.position !== play.position)
      this.#scene = sceneOf(play.puzzle, play.position, this.#scene);
    this.#area.show(this.#scene, play.marks);
    if (event.kind === 'solved') this.#area.celebrate();
    if (event.kind === 'chosen') this.#panel.speak(describeChoice(event.choice));
    if (!changesPosition(event) && event.kind !== 'refused') return;
    this.#showButtons();
    this.#panel.show(exercise, event.kind === 'started');
  }

  /** Offers the way on, and gives the focus to the board, or to Next once that is solved. */
  #showButtons(): void {
    const { exercise, place } = this.#controller;
    const { step } = exercise;
    const count = LESSON_BOARDS.length;
    this.#header.subtitle = tr('Board {number} of {count}', { number: place + 1, count });
    this.#next.label = place === count - 1 ? tr('_Play') : step ? tr('_Skip') : tr('_Next');
    this.#next.get_style_context()[step ? 'remove_class' : 'add_class']('suggested-action');
    this.#window.set_focus(step ? this.#area.canvas : this.#next);
    this.#back.sensitive = place > 0;
    this.#takeBack.visible = step?.goal === 'back';
  }
}

let lesson: LessonWindow | undefined;

/** Shows the lesson. `onFinished` is called when the player goes on from its last board, but not if it is closed. */
export function openLesson(parent: Gtk.Window, onFinished: () => void): void {
  lesson ??= new LessonWindow(parent, onFinished);
  lesson.present();
}
