import Gtk from 'gi://Gtk?version=3.0';
import type { Random } from '../../../common/core/random.ts';
import { styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { shownPlayer } from '../../board/core/match.ts';
import { hasWon } from '../../board/core/pawn.ts';
import type { BoardArea } from '../../board/ui/board-area.ts';
import type { LookAndSound } from '../../board/ui/look-and-sound.ts';
import type { Cue } from '../../board/view/play/cues.ts';
import { LINGER_MS } from '../../board/view/play/motion.ts';
import { computerHoldsUpPerson, computerIsDue, decidePress } from '../core/controls.ts';
import { shownMatch } from '../core/counting.ts';
import type { FamilyEvent, FamilyIntent, FamilyUpdate } from '../core/events.ts';
import { canShow } from '../core/roll.ts';
import { beforeBumps } from '../core/shown-game.ts';
import { type Family, phaseOf } from '../core/state.ts';
import { applyFamilyIntent } from '../core/update.ts';
import { sceneAtRest, sceneInMove } from '../view/family-scene.ts';
import { describeEvent, describeLanding, describePrompt, describeStuck } from '../view/family-wording.ts';
import { cardSound } from '../view/question-sounds.ts';
import { mainLabel } from '../view/question-wording.ts';
import { FamilyBoard } from './family-board.ts';
import { FamilyPanel } from './family-panel.ts';
import { Pacer } from './pacer.ts';
import { type PlayButtons, PlayLayout } from './play-layout.ts';
import { QuestionCard } from './question-card.ts';
import { takeRollKeys } from './roll-keys.ts';

/** The computer has the banner for this long before it rolls, so that a child sees that it is next. */
const COMPUTER_MS = 1000;
/** The board celebrates for this long before the results cover it. */
const CELEBRATION_MS = 1200;

/** What the page needs from its window. */
export interface PlayHost {
  readonly preferences: LookAndSound;
  readonly dice: Random;
  readonly buttons: Omit<PlayButtons, 'main'>;
  /** Hears of each new state, as soon as it is made. */
  readonly changed: (family: Family) => void;
  /** Is called when a game's end has been seen. */
  readonly showResults: (family: Family) => void;
}

/** A family game in play: turns input into intents, shows what comes of them, and paces the computer. */
export class PlayPage {
  readonly widget: Gtk.Widget;
  readonly area: BoardArea;
  readonly card: QuestionCard;
  readonly #panel: FamilyPanel;
  readonly #button = styled(new Gtk.Button({ useUnderline: true }), 'suggested-action');
  readonly #host: PlayHost;
  readonly #board: FamilyBoard;
  readonly #layout: PlayLayout;
  readonly #pacer = new Pacer();
  #labelsShown = true;
  #fullScreen = false;
  #family: Family;
  /** The game before the move that is being shown; null while none is. */
  #before: Family | null = null;

  /** Builds the page round a game, which `show` then starts. */
  constructor(family: Family, host: PlayHost) {
    this.#family = family;
    this.#host = host;
    this.#board = new FamilyBoard(family, host.preferences, (square) => this.apply({ kind: 'pick', square }));
    this.area = this.#board.area;
    this.area.onCue((cue) => this.#onCue(cue));
    this.card = new QuestionCard(
      host.preferences.look,
      (verdict) => this.apply({ kind: 'judge', verdict }),
      () => this.press(),
    );
    this.#panel = new FamilyPanel(sceneAtRest(family), this.card.widget, host.preferences.look, () =>
      this.#click(),
    );
    this.#button.connect('clicked', () => this.press());
    takeRollKeys(this.#button, (key) => {
      const square = key === 'return' && this.#family.count ? this.area.cursor : null;
      if (square === null) this.press();
      else this.apply({ kind: 'pick', square });
    });
    this.#layout = new PlayLayout(this.area.widget, this.#panel.widget, {
      ...host.buttons,
      main: this.#button,
    });
    this.widget = this.#layout.widget;
    this.widget.connect('destroy', () => this.#pacer.cancel());
  }

  /** Whether GTK's animations are on. Without them there is nothing to wait for but the computer. */
  get #animated(): boolean {
    return this.widget.get_settings().gtkEnableAnimations;
  }

  /** Takes on another game, new or saved, and puts the focus on the button that rolls. */
  open(update: FamilyUpdate): void {
    this.#board.choose(update.family.setup.game, this.#labelsShown);
    this.#layout.arrange(update.family.setup.game, this.#fullScreen);
    this.#show(update);
    this.#button.grab_focus();
  }

  /** Shows the squares' words and pictures, or hides them. */
  showLabels(shown: boolean): void {
    this.#labelsShown = shown;
    this.#board.choose(this.#family.setup.game, shown);
    this.#board.show(this.#family, shownMatch(this.#family));
  }

  /** Gives the board all the room that it can use, or goes back to the window's layout. */
  setFullScreen(full: boolean): void {
    this.#fullScreen = full;
    this.#layout.arrange(this.#family.setup.game, full);
    this.#panel.setFullScreen(full);
  }

  /** Stops the pawn and the computer, while the page is out of sight. */
  pause(): void {
    this.#before = null;
    this.area.stopAnimation();
    this.#pacer.cancel();
  }

  /** Hands an intent to the game, and shows what comes of it. */
  apply(intent: FamilyIntent): void {
    const update = applyFamilyIntent(this.#family, intent, this.#host.dice, this.#labelsShown);
    if (update.events.length > 0) this.#show(update);
  }

  /** Enters what a real die shows. It belongs to a person, so any computers before them roll at once. */
  enterFace(face: number): void {
    if (this.#family.count) this.#panel.tell([describePrompt(this.#family)]);
    if (canShow(this.#family.setup.rules.dice[0], face))
      while (computerHoldsUpPerson(this.#family)) this.apply({ kind: 'computer-roll' });
    this.apply({ kind: 'real-roll', face });
  }

  /** Does what the main button says. */
  press(): void {
    const press = decidePress(this.#family, {
      before: this.#before,
      slip: this.#pacer.slipping,
      waiting: this.#pacer.waiting,
      typed: this.card.typed,
    });
    if (press?.kind === 'skip-move') this.area.stopAnimation();
    else if (press?.kind === 'show-results') this.#host.showResults(this.#family);
    else if (press) this.apply(press);
  }

  /** Rolls for a click on the die, and only once for a double click. The die does not count for a child. */
  #click(): void {
    if (this.#family.count || this.#pacer.slipping) return;
    this.press();
    this.#expectSlip();
  }

  /** Ignores presses for a moment, while the pawn is seen to move. */
  #expectSlip(): void {
    if (this.#animated) this.#pacer.expectSlip();
  }

  /** Draws a new state, says what happened, and starts whatever moves. */
  #show({ family, events }: FamilyUpdate): void {
    const before = this.#family;
    this.pause();
    this.#family = family;
    if (before.question) this.#button.grab_focus();
    this.card.show(null);
    this.#board.hand.follow(family);
    this.#board.moments.prepare(before, { family, events });
    this.#board.show(this.#family, beforeBumps(shownMatch(family), before.match, events));
    const news =
      events.length > 0 ? events.map((event) => describeEvent(family, event)) : [describePrompt(family)];
    this.#panel.tell(news, describeStuck(family), this.#labelsShown ? describeLanding(events) : '');
    this.#host.changed(family);
    if (events.some(({ kind }) => kind === 'moved')) this.#before = before;
    else this.#rest();
    if (!this.#before) this.#board.moments.play();
    for (const event of events) this.#animate(event, before);
  }

  /** Moves the die or a pawn for an event. */
  #animate(event: FamilyEvent, before: Family): void {
    const { preferences } = this.#host;
    const sound = cardSound(this.#family, event);
    if (sound) preferences.play(sound, false);
    else if (before.question && (event.kind === 'won' || event.kind === 'placed'))
      preferences.play({ kind: 'arrived' }, true);
    else if (event.kind === 'count-started') {
      this.#panel.die.rock();
      preferences.play({ kind: 'die' }, false);
    } else if (event.kind === 'stepped') {
      const { done, steps } = event.count;
      this.area.playMove(shownPlayer(shownMatch(this.#family)).pawn, done - 1);
      preferences.play({ kind: 'step', count: done, square: steps[done - 1] }, false);
    } else if (event.kind === 'moved') {
      if (before.count) this.#expectSlip();
      else this.#panel.die.rock();
      this.area.playMove(event.player.pawn, event.hopsSeen);
    }
  }

  /** Follows a moving pawn with the panel and the sound, but for the part that was counted by hand. */
  #onCue(cue: Cue): void {
    const before = this.#before;
    if (!before) return;
    const { count } = before;
    const { match, question } = this.#family;
    if (count && (cue.kind === 'die' || (cue.kind === 'step' && cue.count <= count.done))) return;
    this.#host.preferences.play(cue, !question && hasWon(shownPlayer(match).pawn));
    this.#panel.show(sceneInMove(before, this.#family, cue));
    if (cue.kind !== 'arrived') return;
    this.#before = null;
    this.#board.show(this.#family, shownMatch(this.#family));
    this.#board.moments.play();
    if (this.#animated && match.winner === null && !question)
      this.#pacer.after(LINGER_MS, () => this.#rest());
    else this.#rest();
  }

  /** Passes the banner on once no pawn moves, and sets the time for the computer's roll or the results. */
  #rest(): void {
    const family = this.#family;
    const phase = phaseOf(family);
    const ended = family.match.winner !== null;
    this.#panel.show(sceneAtRest(family));
    this.#button.label = ended ? tr('_Results') : phase === 'count' ? tr('_Hop') : tr('_Roll');
    if (family.question) this.#button.label = mainLabel(family.question);
    this.card.show(family);
    if (computerIsDue(family)) this.#pacer.after(COMPUTER_MS, () => this.apply({ kind: 'computer-roll' }));
    if (!ended) return;
    this.area.celebrate();
    this.#pacer.after(this.#animated ? CELEBRATION_MS : 0, () => this.#host.showResults(family));
  }
}
