import { tr } from '../../common/view/translate.ts';
import { choose, linkWith } from '../core/choice.ts';
import { isSolved } from '../core/labels.ts';
import type { Move } from '../core/moves.ts';
import type { Puzzle } from '../core/puzzle.ts';
import type { KeptGame } from '../platform/kept-game.ts';
import type { Marks } from '../view/marks-art.ts';
import { describeChoice, describeLink, describeRefusal, describeWin } from '../view/play-wording.ts';
import { type Scene, sceneOf } from '../view/scene.ts';
import { BoardArea } from './board-area.ts';
import type { SidePanel } from './side-panel.ts';

/** Gives the marks of a position that nobody has touched yet. */
function bareMarks(cursor: number): Marks {
  return { cursor, choice: null, pointer: null, proposed: null, rejected: [] };
}

/** Makes the player's moves in the present game, and keeps the board and the panel true to it. */
export class Play {
  readonly area: BoardArea;
  readonly #panel: SidePanel;
  readonly #onChange: () => void;
  #game: KeptGame;
  #scene: Scene;
  #marks: Marks;

  /** Prepares for a first game, which `begin` then shows. `onChange` hears of each new position. */
  constructor(game: KeptGame, panel: SidePanel, onChange: () => void) {
    this.#game = game;
    this.#panel = panel;
    this.#onChange = onChange;
    this.#scene = sceneOf(game.history.puzzle, game.history.position);
    this.#marks = bareMarks(0);
    this.area = new BoardArea(this.#scene, this.#marks);
  }

  /** The game in play. */
  get game(): KeptGame {
    return this.#game;
  }

  /** The position as it is shown. */
  get scene(): Scene {
    return this.#scene;
  }

  /** The puzzle in play. */
  get puzzle(): Puzzle {
    return this.#scene.puzzle;
  }

  /** The square that the keys act on. */
  get cursor(): number {
    return this.#marks.cursor;
  }

  /** Tells whether a link has its first square. */
  get choosing(): boolean {
    return this.#marks.choice !== null;
  }

  /** Tells whether one chain runs from 1 to N. */
  get solved(): boolean {
    return isSolved(this.puzzle, this.#scene.position);
  }

  /** Switches to a game, with the cursor on its 1. */
  begin(game: KeptGame): void {
    this.#game = game;
    this.#marks = bareMarks(game.history.puzzle.givens.indexOf(1));
    this.#refresh(tr('Link each square to the next one along its arrow, from 1 to the star.'));
  }

  /** Changes some of the marks. */
  mark(changes: Partial<Marks>): void {
    this.#marks = { ...this.#marks, ...changes };
    this.area.show(this.#scene, this.#marks);
  }

  /** Puts the cursor on a square, and brings it into view. */
  walkTo(cursor: number): void {
    this.mark({ cursor });
    this.area.revealCursor();
  }

  /** Makes a square the first of a link. */
  choose(square: number, backward: boolean): void {
    const choice = choose(this.puzzle, this.#scene.position, square, backward);
    this.mark({ choice });
    this.#panel.say(describeChoice(choice));
  }

  /** Forgets the first square of a link, if there is one. */
  dropChoice(): void {
    if (!this.choosing) return;
    this.mark({ choice: null, pointer: null });
    this.#panel.say(tr('Choice cleared.'));
  }

  /** Takes a square as the first of a link, or as the second if there is a first. Picking it twice takes it back. */
  pick(square: number, backward: boolean): void {
    const { choice } = this.#marks;
    this.mark({ cursor: square });
    if (!choice) this.choose(square, backward);
    else if (choice.square === square) this.dropChoice();
    else this.make({ kind: 'link', ...linkWith(choice, square) });
  }

  /** Makes a move, or says why it cannot be made. */
  make(move: Move): void {
    const outcome = this.#game.history.play(move);
    if (outcome === 'made') {
      this.#refresh(this.#describeMove(move));
      if (this.solved) this.area.celebrate();
      return;
    }
    this.mark({ choice: null, pointer: null });
    if (outcome === 'unchanged') this.#panel.say(tr('Nothing changed.'));
    else this.#panel.say(describeRefusal(outcome));
  }

  /** Takes back the last move. */
  undo(): void {
    this.#game.history.undo();
    this.#refresh(tr('Undone.'));
  }

  /** Makes the last undone move again. */
  redo(): void {
    this.#game.history.redo();
    this.#refresh(tr('Redone.'));
  }

  /** Reports a move that was made. */
  #describeMove(move: Move): string {
    if ('from' in move) return describeLink(this.puzzle, move);
    if (move.kind === 'restart') return tr('Restarted. Undo brings your links back.');
    return move.kind === 'solve' ? tr('This is the solution. Undo brings your links back.') : tr('Unlinked.');
  }

  /** Shows and saves the game's new position. Advice on the old one no longer holds. */
  #refresh(message: string): void {
    const { history, clock, hints } = this.#game;
    this.#scene = sceneOf(history.puzzle, history.position);
    this.#panel.advising.cancel();
    this.mark(bareMarks(this.cursor));
    this.#onChange();
    this.#game.saveSoon();

    const win = this.solved && history.lastMove?.kind !== 'solve' ? describeWin(clock.seconds, hints) : null;
    this.#panel.showTime(clock.seconds);
    this.#panel.showProgress(this.#scene, win);
    const clashing = this.#scene.clashes.size > 0 ? ` ${tr('Some numbers clash.')}` : '';
    this.#panel.say(win ? '' : message + clashing);
  }
}
