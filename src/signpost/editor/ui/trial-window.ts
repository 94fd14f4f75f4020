import Atk from 'gi://Atk';
import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { Actions } from '../../../common/ui/actions.ts';
import { allowQuitIn } from '../../../common/ui/quit-key.ts';
import { setFirstSize } from '../../../common/ui/shell.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { redoAction, undoAction, zoomActions } from '../../../common/ui/standard-actions.ts';
import { buttonRow, column, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { WorkBar } from '../../../common/ui/work-bar.ts';
import { KEYS } from '../../../common/view/keys.ts';
import { tr } from '../../../common/view/translate.ts';
import type { PlayEvent } from '../../play/core/events.ts';
import { Play } from '../../play/core/play.ts';
import { BoardArea } from '../../play/ui/board-area.ts';
import { connectBoardInput } from '../../play/ui/board-input.ts';
import { Controller } from '../../play/ui/controller.ts';
import { runAdvice } from '../../play/ui/run-advice.ts';
import { describeEvent } from '../../play/view/event-wording.ts';
import type { GameRecord } from '../../puzzle/core/formats/record.ts';
import { describeKind } from '../../puzzle/view/play-wording.ts';

const SIZE = { width: 860, height: 620 };

type TrialActions = Actions<
  'undo' | 'redo' | 'restart' | 'hint' | 'check' | 'close' | 'zoomIn' | 'zoomOut' | 'fit'
>;

/** Holds a game that is only a test: it has no clock, no file and no place in the records. */
type Trial = Controller<{ readonly play: Play }>;

/** Lets the setter play the puzzle as a player would, with hints, in a window beside the editor. */
export class TrialWindow {
  readonly advising = new WorkBar();
  readonly adviceSlot = Object.assign(column(0, []), { noShowAll: true });
  readonly #window: Gtk.Window;
  readonly #header = new Gtk.HeaderBar({ title: tr('Test Play'), showCloseButton: true });
  readonly #message = panelText(30);
  readonly #region = liveRegion(0, [this.#message]);
  #trial: Trial | undefined;

  /** Makes the window, hidden and empty. */
  constructor(parent: Gtk.Window) {
    this.#window = new Gtk.Window({
      title: this.#header.title,
      transientFor: parent,
      destroyWithParent: true,
      typeHint: Gdk.WindowTypeHint.DIALOG,
      windowPosition: Gtk.WindowPosition.CENTER_ON_PARENT,
    });
    setFirstSize(this.#window, SIZE);
    parent.get_group().add_window(this.#window);
    allowQuitIn(this.#window);
    this.#window.get_accessible().set_role(Atk.Role.DIALOG);
    this.#window.set_titlebar(this.#header);
    this.#window.connect('delete-event', () => this.#window.hide_on_delete());
    this.#window.connect('hide', () => this.advising.cancel());
    // An Escape that the board has no use for closes the window.
    this.#window.connect_after('key-press-event', (_, key) => {
      if ((key as unknown as Gdk.Event).get_keyval()[1] === Gdk.KEY_Escape) this.#window.hide();
      return false;
    });
  }

  /** Starts a game afresh, and brings the window up. A warning takes the place of the rules. */
  present(record: GameRecord, warning: string | null): void {
    const game = { play: new Play(record) };
    this.#trial ??= this.#fill(new Controller(game));
    this.#header.subtitle = describeKind(record);
    this.#trial.start(game);
    this.#window.present();
    if (!warning) return;
    this.#message.label = warning;
    announce(this.#region, warning);
  }

  /** Builds the board and the panel round the first game. */
  #fill(trial: Trial): Trial {
    const area = new BoardArea(trial.scene, trial.play.marks);
    const actions = this.#addActions(trial, area);
    connectBoardInput(area, trial);
    runAdvice(trial, area, this);
    area.showCoordinates(true);
    trial.listen((event) => this.#showEvent(event, trial, area, actions));
    this.#header.pack_start(
      styled(
        row(0, [actions.iconButton('undo', 'edit-undo'), actions.iconButton('redo', 'edit-redo')]),
        'linked',
      ),
    );
    this.#header.pack_start(actions.button('restart'));
    const panel = column(12, [this.adviceSlot, this.#region, this.advising.widget]);
    panel.pack_end(
      column(6, [buttonRow([actions.button('hint'), actions.button('check')]), actions.button('close')]),
      false,
      false,
      0,
    );
    const body = row(0, [area.widget, Object.assign(panel, { margin: 14, hexpand: false })]);
    this.#window.add(body);
    for (const part of [this.#header, body]) part.show_all();
    area.canvas.grab_focus();
    return trial;
  }

  /** Gives the window the keys that a game has. */
  #addActions(trial: Trial, area: BoardArea): TrialActions {
    return new Actions(this.#window, 'trial', {
      undo: undoAction(() => trial.send({ kind: 'undo' }), 'u'),
      redo: redoAction(() => trial.send({ kind: 'redo' }), 'r'),
      restart: {
        label: tr('_Restart'),
        keys: [KEYS.restart],
        run: () => trial.send({ kind: 'move', move: { kind: 'restart' } }),
      },
      hint: { label: tr('_Hint'), keys: [KEYS.hint, 'h'], run: () => trial.send({ kind: 'hint' }) },
      check: { label: tr('Chec_k'), keys: [KEYS.check], run: () => trial.send({ kind: 'check' }) },
      close: { label: tr('_Back to the Editor'), keys: [KEYS.close], run: () => this.#window.hide() },
      ...zoomActions((direction) => area.zoom(direction)),
    });
  }

  /** Keeps the board, the words and the buttons up to date. */
  #showEvent(event: PlayEvent, { play, scene }: Trial, area: BoardArea, actions: TrialActions): void {
    area.show(scene, play.marks);
    if (event.kind === 'stepped' || event.kind === 'hinted') area.revealCursor();
    if (event.kind === 'solved') area.celebrate();
    actions.enable('undo', play.canUndo);
    actions.enable('redo', play.canRedo);
    const message = play.solved
      ? { text: tr('Solved! A test counts for no record.') }
      : describeEvent(event, scene);
    if (!message || (play.solved && message.text === this.#message.label)) return;
    this.#message.label = message.text;
    announce(this.#region, message.spoken ?? message.text);
  }
}
