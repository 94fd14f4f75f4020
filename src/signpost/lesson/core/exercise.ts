import { finish } from '../../../common/core/task.ts';
import { changesPosition, type PlayEvent } from '../../play/core/events.ts';
import type { Intent } from '../../play/core/intents.ts';
import { Play } from '../../play/core/play.ts';
import { freshRecord } from '../../puzzle/core/formats/record.ts';
import { parseTypedGrid } from '../../puzzle/core/formats/typed-grid.ts';
import type { LinkFault } from '../../puzzle/core/moves.ts';
import { type Link, linksOf } from '../../puzzle/core/position.ts';
import type { Solution } from '../../puzzle/core/puzzle.ts';
import { solve } from '../../solver/core/solve.ts';
import type { LessonBoard, Pair, Step } from './boards.ts';

/** Why a move does not stand: the rules refuse it, or it is not what the step asks for. */
export type LessonFault = LinkFault | 'wrong' | 'reversed' | 'too-early' | 'off-trial' | 'unlinked';

/** One board of the lesson in play. A move that strays from the steps is taken back, so their words stay true. */
export class Exercise {
  readonly board: LessonBoard;
  readonly play: Play;
  readonly solution: Solution;
  #stepIndex = 0;
  #fault: LessonFault | null = null;

  /** Sets a board up at its first step. */
  constructor(board: LessonBoard) {
    const parsed = parseTypedGrid(board.rows.join('\n'));
    const verdict = parsed.ok ? finish(solve(parsed.value)) : null;
    if (!parsed.ok || verdict?.kind !== 'unique') throw new Error(`The lesson's ${board.topic} is no puzzle`);
    this.board = board;
    this.solution = verdict.solution;
    const moves = board.made.map((pair) => ({ kind: 'link' as const, ...this.linkOf(pair) }));
    this.play = new Play({ ...freshRecord(parsed.value), moves, played: moves.length });
  }

  /** How many steps are done. */
  get stepIndex(): number {
    return this.#stepIndex;
  }

  /** The present step, or null once the board is solved. */
  get step(): Step | null {
    return this.board.steps[this.#stepIndex] ?? null;
  }

  /** The squares that the present step marks. */
  get marked(): number[] {
    return this.step?.marked.map((number) => this.solution[number - 1]) ?? [];
  }

  /** What was wrong with the last move, if anything. */
  get fault(): LessonFault | null {
    return this.#fault;
  }

  /** Finds a link of the table on the board. */
  linkOf([from, to]: Pair): Link {
    return { from: this.solution[from - 1], to: this.solution[to - 1] };
  }

  /** Carries out an intent, as `Play` does. The lesson has no pencil, and Undo serves only to take back the trial. */
  handle(intent: Intent): PlayEvent[] {
    if (intent.kind === 'pencil') return this.play.handle({ kind: 'clear-choice' });
    if (intent.kind === 'undo') return this.step?.goal === 'back' ? this.#takeBackTrial() : [];
    const events = this.play.handle(intent);
    const [event] = events;
    if (event?.kind === 'refused') this.#fault = event.fault;
    if (!event || !changesPosition(event)) return events;
    this.#fault = this.#faultOfMove(event.kind === 'linked' ? event.link : null);
    if (this.#fault) return this.play.handle({ kind: 'undo' });
    if (this.step?.goal !== 'finish' || this.play.solved) this.#stepIndex++;
    return events;
  }

  /** Tells whether the solution has a link. */
  #isRight({ from, to }: Link): boolean {
    return this.solution[this.solution.indexOf(from) + 1] === to;
  }

  /** Judges a link that the rules allow, or for null an unlinking. */
  #faultOfMove(link: Link | null): LessonFault | null {
    const goal = this.step?.goal ?? 'finish';
    if (goal === 'back') return 'off-trial';
    if (!link) return 'unlinked';
    if (goal === 'finish') return this.#isRight(link) ? null : 'wrong';
    const wanted = this.linkOf(goal);
    if (link.from === wanted.from && link.to === wanted.to) return null;
    if (this.board.steps.slice(this.#stepIndex).some((step) => step.goal === 'back')) return 'off-trial';
    if (link.from === wanted.to && link.to === wanted.from) return 'reversed';
    return this.#isRight(link) ? 'too-early' : 'wrong';
  }

  /** Undoes moves until only right links are left, and goes on to the next step. */
  #takeBackTrial(): PlayEvent[] {
    while (!linksOf(this.play.position).every((link) => this.#isRight(link)))
      this.play.handle({ kind: 'undo' });
    this.#fault = null;
    this.#stepIndex++;
    return [{ kind: 'undone' }];
  }
}
