import type { Task } from '../../../common/core/task.ts';
import { choose, linksCut, linkWith, moveOfDrop, partnerAfter } from '../../puzzle/core/choice.ts';
import { type GameRecord, replay } from '../../puzzle/core/formats/record.ts';
import type { Save } from '../../puzzle/core/formats/save.ts';
import { coordinatesOf, NONE, nearestSquare } from '../../puzzle/core/grid.ts';
import { type Help, helpOf } from '../../puzzle/core/help.ts';
import type { History } from '../../puzzle/core/history.ts';
import { isSolved } from '../../puzzle/core/labels.ts';
import { applyMove, type Move } from '../../puzzle/core/moves.ts';
import { countLinks, isRuledOut, type Position } from '../../puzzle/core/position.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import type { Verdict } from '../../solver/core/search.ts';
import { Advice } from './advice.ts';
import type { PlayEvent, PositionEvent } from './events.ts';
import type { Intent } from './intents.ts';
import { cursorOnly, type Marks } from './marks.ts';
import { isWon } from './win.ts';

const EVENTS_OF_MOVES = {
  break: 'unlinked',
  dissolve: 'unlinked',
  cut: 'unlinked',
  restart: 'restarted',
  solve: 'revealed',
  checkpoint: 'checkpoint-set',
  keep: 'checkpoint-kept',
  'go-back': 'went-back',
} as const;

/** Reports a move that succeeded. `position` is the one after the move. */
function eventOf(move: Move, position: Position): PositionEvent {
  if (!('from' in move)) return { kind: EVENTS_OF_MOVES[move.kind] };
  const link = { from: move.from, to: move.to };
  if (move.kind !== 'pencil') return { kind: 'linked', link };
  return { kind: isRuledOut(position, link) ? 'ruled-out' : 'mark-erased', link };
}

/** One game in play. `handle` takes an intent, changes the state, and gives the events. */
export class Play {
  readonly puzzle: Puzzle;
  /** The level that the game came with, until grading corrects it. */
  level: GameRecord['level'];
  /** Whether the level is missing or unsure: older saves call some tricky puzzles hard. */
  readonly needsGrading: boolean;
  readonly daily: GameRecord['daily'];
  readonly #history: History;
  readonly #advice: Advice;
  #marks: Marks;
  #help: Help;
  /** The marks that a pause has put out of sight, or null while the game goes on. */
  #covered: Marks | null = null;

  /** Replays a record, and puts the cursor on the 1. */
  constructor(record: GameRecord) {
    this.puzzle = record.puzzle;
    this.level = record.level;
    this.needsGrading = record.level === null || record.level === 'hard';
    this.daily = record.daily;
    this.#history = replay(record);
    this.#advice = new Advice(record.puzzle, {
      position: () => this.position,
      marks: () => this.#marks,
      solved: () => this.solved,
      lastMove: () => this.#history.lastMove,
      move: (move) => this.#move(move),
      mark: (changes) => this.#mark(changes),
      count: (help) => this.#count(help),
    });
    this.#marks = cursorOnly(record.puzzle.givens.indexOf(1));
    this.#help = helpOf(record);
  }

  /** The present position. It is never changed in place, so it can be compared by identity. */
  get position(): Position {
    return this.#history.position;
  }

  /** The cursor, the choice, and the links that advice points out. */
  get marks(): Marks {
    return this.#marks;
  }

  /** All the help that was taken. */
  get help(): Help {
    return this.#help;
  }

  /** Tells whether the game waits for the player to come back. */
  get paused(): boolean {
    return this.#covered !== null;
  }

  /** Tells whether a move is in force. */
  get canUndo(): boolean {
    return this.#history.played > 0;
  }

  /** Tells whether a move has been undone. */
  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Tells whether one chain runs from 1 to N. */
  get solved(): boolean {
    return isSolved(this.puzzle, this.position);
  }

  /** Tells whether it was the player who solved it, and not Solve. */
  get won(): boolean {
    return isWon(this.toSave(0));
  }

  /** The core has no clock, so the caller passes in the time played. */
  toSave(seconds: number): Save {
    const { puzzle, moves, played, position } = this.#history;
    return {
      puzzle,
      moves,
      played,
      level: this.level,
      ...(this.daily && { daily: this.daily }),
      ...this.#help,
      seconds,
      links: countLinks(position),
    };
  }

  /** Finds out whether the puzzle has no solution, one or several. Later advice reuses the answer. */
  countSolutions(): Task<Verdict> {
    return this.#advice.countSolutions();
  }

  /** Carries out an intent. One that does not apply, such as Undo with no move made, gives no event. */
  handle(intent: Intent): PlayEvent[] {
    if (intent.kind === 'toggle-pause') return this.#togglePause();
    if (this.paused) return [];
    switch (intent.kind) {
      case 'step':
        return this.#step(intent.right, intent.up);
      case 'point':
        this.#mark({ cursor: intent.square });
        return [{ kind: 'pointed' }];
      case 'choose':
        return this.#choose(intent.square ?? this.#marks.cursor, intent.backward);
      case 'pick':
        return this.#pick(intent.square ?? this.#marks.cursor, intent.backward);
      case 'aim':
        return this.#aim(intent.square);
      case 'drop':
        return this.#drop(intent.square ?? this.#marks.cursor);
      case 'hover':
        return this.#hover(intent.square);
      case 'clear-choice':
        return this.#clearChoice();
      case 'move':
        return this.#move(intent.move);
      case 'undo':
        return this.#undo();
      case 'redo':
        return this.#redo();
      case 'next-partner':
        return this.#nextPartner(intent.reverse);
      case 'pencil':
        return this.#pencil(intent.square ?? this.#marks.cursor);
      default:
        return this.solved ? [] : this.#advice.handle(intent);
    }
  }

  /** Changes some of the marks. The preview belongs to the choice, and ends with it. */
  #mark(changes: Partial<Marks>): void {
    this.#marks = { ...this.#marks, ...('choice' in changes && { preview: null, cuts: [] }), ...changes };
  }

  /** Counts one more use of some help. */
  #count(help: keyof Help): void {
    this.#help = { ...this.#help, [help]: this.#help[help] + 1 };
  }

  /** Pauses a game that is not solved, or goes on with it. Advice that is shown comes back; any on its way is dropped. */
  #togglePause(): PlayEvent[] {
    if (this.solved) return [];
    const covered = this.#covered;
    this.#mark({ choice: null });
    this.#advice.forget();
    this.#covered = covered ? null : this.#marks;
    this.#marks = covered ?? cursorOnly(this.#marks.cursor);
    return [{ kind: covered ? 'resumed' : 'paused' }];
  }

  /** Moves the cursor, as far as the grid goes. */
  #step(right: number, up: number): PlayEvent[] {
    const { puzzle } = this;
    const { x, y } = coordinatesOf(puzzle, this.#marks.cursor);
    this.#mark({ cursor: nearestSquare(puzzle, x + right, y + up) });
    return [{ kind: 'stepped' }];
  }

  /** Makes a square the first of a link. */
  #choose(square: number, backward: boolean): PlayEvent[] {
    const choice = choose(this.puzzle, this.position, square, backward);
    this.#mark({ choice });
    return [{ kind: 'chosen', choice }];
  }

  /** Forgets the first square of a link, or if there is none puts the advice away. */
  #clearChoice(): PlayEvent[] {
    if (!this.#marks.choice) return this.#advice.close();
    this.#mark({ choice: null });
    return [{ kind: 'choice-cleared' }];
  }

  /** Takes a square as the second of a link if it is a possible partner, and otherwise as the first. Picked twice, it takes its only partner. */
  #pick(square: number, backward: boolean): PlayEvent[] {
    const { choice } = this.#marks;
    this.#mark({ cursor: square });
    if (choice?.square !== square)
      return choice?.possible.includes(square) ? this.#drop(square) : this.#choose(square, backward);
    const forced = choice.backward === backward && choice.possible.length === 1;
    return forced ? this.#drop(choice.possible[0]) : this.#clearChoice();
  }

  /** Shows what a drop on a square, or else on the cursor's, would do. */
  #aim(square?: number): PlayEvent[] {
    const { choice, cursor, preview: before } = this.#marks;
    if (!choice) return [];
    const after = applyMove(this.puzzle, this.position, moveOfDrop(choice, square ?? cursor));
    const preview = after.ok ? after.value : null;
    if (!preview && !before) return [];
    const cuts = preview ? linksCut(this.position, preview) : [];
    this.#mark({ preview, cuts });
    return [square === undefined ? { kind: 'offered', choice, cursor, preview, cuts } : { kind: 'aimed' }];
  }

  /** Aims at a square if a click would link it, and otherwise at nothing. */
  #hover(square: number): PlayEvent[] {
    const { choice } = this.#marks;
    return choice ? this.#aim(choice.possible.includes(square) ? square : choice.square) : [];
  }

  /** Links the chosen square with another, whatever is in the way, or off the board unlinks it. */
  #drop(square: number): PlayEvent[] {
    const { choice } = this.#marks;
    if (!choice) return [];
    if (square !== NONE) this.#mark({ cursor: square });
    return choice.square === square ? this.#clearChoice() : this.#move(moveOfDrop(choice, square));
  }

  /** Puts the cursor on the chosen square's next possible partner. */
  #nextPartner(reverse: boolean): PlayEvent[] {
    const { choice, cursor } = this.#marks;
    if (!choice?.possible.length) return [];
    this.#mark({ cursor: partnerAfter(choice, cursor, reverse) });
    return [{ kind: 'stepped' }];
  }

  /** Rules out the link between the chosen square and another, or erases that mark. The choice stays, for more marks. */
  #pencil(square: number): PlayEvent[] {
    const { choice } = this.#marks;
    if (!choice?.inLine.includes(square)) return [{ kind: 'nothing-to-pencil' }];
    const events = this.#move({ kind: 'pencil', ...linkWith(choice, square) });
    this.#mark({
      cursor: square,
      choice: choose(this.puzzle, this.position, choice.square, choice.backward),
    });
    return events;
  }

  /** Makes a move, or says why not. Either way the choice ends. */
  #move(move: Move): PlayEvent[] {
    const outcome = this.#history.play(move);
    if (outcome !== 'made') {
      this.#mark({ choice: null });
      return [outcome === 'unchanged' ? { kind: outcome } : { kind: 'refused', fault: outcome }];
    }
    this.#forgetOldPosition();
    if (move.kind === 'solve') this.#count('solves');
    const event = eventOf(move, this.position);
    return this.solved ? [event, { kind: 'solved', won: this.won }] : [event];
  }

  /** Takes back the last move. */
  #undo(): PlayEvent[] {
    if (!this.canUndo) return [];
    this.#history.undo();
    this.#forgetOldPosition();
    return [{ kind: 'undone' }];
  }

  /** Makes the last undone move again. */
  #redo(): PlayEvent[] {
    if (!this.canRedo) return [];
    this.#history.redo();
    this.#forgetOldPosition();
    return [{ kind: 'redone' }];
  }

  /** Drops the choice and the advice, which were about the position before. */
  #forgetOldPosition(): void {
    this.#marks = cursorOnly(this.#marks.cursor);
    this.#advice.forget();
  }
}
