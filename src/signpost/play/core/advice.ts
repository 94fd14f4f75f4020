import type { Task } from '../../../common/core/task.ts';
import { Advisor, type Review } from '../../hints/core/advisor.ts';
import type { findHint } from '../../hints/core/find-hint.ts';
import type { Hint } from '../../hints/core/hint.ts';
import type { Help } from '../../puzzle/core/help.ts';
import type { Move } from '../../puzzle/core/moves.ts';
import type { Position } from '../../puzzle/core/position.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import type { Verdict } from '../../solver/core/search.ts';
import type { PlayEvent } from './events.ts';
import type { Marks } from './marks.ts';

/** A request for advice. `turn-page` steps through the reason of the hint that is shown. */
export type AdviceIntent =
  { readonly kind: 'hint' | 'check' | 'solve' } | { readonly kind: 'turn-page'; readonly by: -1 | 1 };

/** A hint, and how much of it is shown: where to look, or a page of its reason. Its last step is the move. */
export interface ShownHint {
  readonly hint: Hint;
  readonly step: 'look' | 'why';
  readonly page: number;
}

/** The links and the pencil marks that a check found wrong. */
export type Check = Omit<Review, 'solution'>;

/** What finds hints. It loads late, so whoever starts the work on some advice passes it in. */
type HintFinder = typeof findHint;

/** What came of a request for advice. */
export type AdviceEvent =
  /** Advice needs long work. A listener starts the task, which gives the next events, or drops it with `return`. */
  | { readonly kind: 'thinking'; readonly start: (finder: HintFinder) => Task<PlayEvent[]> }
  | { readonly kind: 'hinted'; readonly hint: Hint }
  /** The hint has gone on to its reason, or to another page of it, or the advice was put away. */
  | { readonly kind: 'explained' | 'page-turned' | 'advice-closed' }
  | { readonly kind: 'checked'; readonly check: Check }
  | { readonly kind: 'unsolvable' };

/** What advice draws over the position. */
export interface AdviceMarks {
  readonly hint: ShownHint | null;
  readonly check: Check | null;
}

export const NO_ADVICE_MARKS: AdviceMarks = { hint: null, check: null };

/** What advice may see of a game, and do to it. */
export interface AdvisedGame {
  readonly position: () => Position;
  readonly marks: () => Marks;
  readonly solved: () => boolean;
  readonly lastMove: () => Move | undefined;
  readonly move: (move: Move) => PlayEvent[];
  readonly mark: (changes: Partial<Marks>) => void;
  readonly count: (help: keyof Help) => void;
}

/** Advice that is being worked out. Keys that follow a request for a hint wait for it, so that none is lost. */
interface Request {
  readonly waiting: AdviceIntent[] | null;
}

/** Counts the pages of a hint's reason: the whole of it, then each of several routes, or each step of a trial. */
export function countPages(hint: Hint): number {
  if (hint.kind === 'bridge' && hint.routes.length > 1) return 1 + hint.routes.length;
  // A trial's steps are what it supposes, each link that this forces, and the dead end.
  return hint.kind === 'trial' && hint.forced.length > 0 ? 3 + hint.forced.length : 1;
}

/** Hint, Check and Solve for one game. */
export class Advice {
  readonly #advisor: Advisor;
  readonly #game: AdvisedGame;
  #request: Request | null = null;

  /** Works nothing out yet. */
  constructor(puzzle: Puzzle, game: AdvisedGame) {
    this.#advisor = new Advisor(puzzle);
    this.#game = game;
  }

  /** Finds out whether the puzzle has no solution, one or several. Later advice reuses the answer. */
  countSolutions(): Task<Verdict> {
    return this.#advisor.verdict();
  }

  /** Carries out a request on a puzzle that is not solved. */
  handle(intent: AdviceIntent): PlayEvent[] {
    if (intent.kind === 'check' || intent.kind === 'solve') return this.#review(intent.kind);
    if (!this.#request?.waiting)
      return intent.kind === 'turn-page' ? this.#turnPage(intent.by) : this.#hint();
    this.#request.waiting.push(intent);
    return [];
  }

  /** Drops the advice, because the position has changed. */
  forget(): void {
    this.#request = null;
  }

  /** Puts away the hint or the check that is shown, or on its way. */
  close(): PlayEvent[] {
    this.forget();
    const { hint, check } = this.#game.marks();
    this.#game.mark(NO_ADVICE_MARKS);
    return hint || check ? [{ kind: 'advice-closed' }] : [];
  }

  /** Takes a hint one step on: where to look, then why, then the move. */
  #hint(): PlayEvent[] {
    const shown = this.#game.marks().hint;
    if (shown?.step === 'why') return this.#game.move(shown.hint.move);
    if (!shown) return this.#findHint();
    this.#game.mark({ hint: { ...shown, step: 'why' }, choice: null });
    return [{ kind: 'explained' }];
  }

  /** Finds a hint, and shows as many steps as have been asked for by then. */
  #findHint(): PlayEvent[] {
    const waiting: AdviceIntent[] = [];
    return this.#think(
      { waiting },
      (finder) => finder(this.#advisor, this.#game.position(), this.#game.lastMove()),
      (hint) => {
        this.#game.mark({
          hint: { hint, step: 'look', page: 0 },
          check: null,
          cursor: hint.look[0],
          choice: null,
        });
        this.#game.count('hints');
        const events: PlayEvent[] = [{ kind: 'hinted', hint }];
        for (const intent of waiting) if (!this.#game.solved()) events.push(...this.handle(intent));
        return events;
      },
    );
  }

  /** Shows the next page of a hint's reason, or the one before, going round. */
  #turnPage(by: number): PlayEvent[] {
    const shown = this.#game.marks().hint;
    if (shown?.step !== 'why') return [];
    const pages = countPages(shown.hint);
    if (pages === 1) return [];
    this.#game.mark({ hint: { ...shown, page: (shown.page + by + pages) % pages } });
    return [{ kind: 'page-turned' }];
  }

  /** Marks every wrong link and pencil mark, or fills in a solution that keeps all the others. */
  #review(purpose: 'check' | 'solve'): PlayEvent[] {
    return this.#think(
      { waiting: null },
      () => this.#advisor.review(this.#game.position()),
      ({ solution, ...check }) => {
        if (purpose === 'solve') return this.#game.move({ kind: 'solve', solution });
        this.#game.count('checks');
        this.#game.mark({ hint: null, check });
        return [{ kind: 'checked', check }];
      },
    );
  }

  /** Starts a request for advice, in place of any other. */
  #think<Answer>(
    request: Request,
    work: (finder: HintFinder) => Task<Answer | null>,
    apply: (answer: Answer) => PlayEvent[],
  ): PlayEvent[] {
    this.#request = request;
    return [{ kind: 'thinking', start: (finder) => this.#answer(request, work(finder), apply) }];
  }

  /** Works out an answer and applies it, unless a move or a later request has come since. */
  *#answer<Answer>(
    request: Request,
    work: Task<Answer | null>,
    apply: (answer: Answer) => PlayEvent[],
  ): Task<PlayEvent[]> {
    try {
      if (this.#request !== request) return [];
      const answer = yield* work;
      if (this.#request !== request) return [];
      this.#request = null;
      return answer ? apply(answer) : [{ kind: 'unsolvable' }];
    } finally {
      if (this.#request === request) this.#request = null;
    }
  }
}
