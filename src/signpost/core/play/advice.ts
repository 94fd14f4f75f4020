import type { Task } from '../../../common/core/task.ts';
import { Advisor } from '../advisor.ts';
import type { Help } from '../help.ts';
import type { Hint } from '../hints/hint.ts';
import type { Move } from '../moves.ts';
import type { Link, Position } from '../position.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Verdict } from '../solver/search.ts';
import type { PlayEvent } from './events.ts';
import type { Marks } from './marks.ts';

/** A request for advice. */
export type AdviceIntent = { readonly kind: 'hint' | 'check' | 'solve' };

/** What came of a request for advice. */
export type AdviceEvent =
  /** Advice needs long work. A listener runs the task, which gives the next events, or drops it with `return`. */
  | { readonly kind: 'thinking'; readonly task: Task<PlayEvent[]> }
  | { readonly kind: 'hinted'; readonly hint: Hint }
  | { readonly kind: 'checked'; readonly wrong: readonly Link[] }
  | { readonly kind: 'unsolvable' };

/** What advice draws over the position. */
export interface AdviceMarks {
  /** The link that a hint proposes, and the links that a hint or a check rejects. */
  readonly proposed: Link | null;
  readonly rejected: readonly Link[];
}

export const NO_ADVICE_MARKS: AdviceMarks = { proposed: null, rejected: [] };

/** What advice may see of a game, and do to it. */
export interface AdvisedGame {
  readonly position: () => Position;
  readonly lastMove: () => Move | undefined;
  readonly move: (move: Move) => PlayEvent[];
  readonly mark: (changes: Partial<Marks>) => void;
  readonly count: (help: keyof Help) => void;
}

/** How far advice on the present position has come. `follow` means that the hint was asked for twice. */
type AdviceState =
  | { readonly stage: 'none' | 'reviewing' }
  | { readonly stage: 'finding-hint'; follow: boolean }
  | { readonly stage: 'showing-hint'; readonly hint: Hint };

const NO_ADVICE: AdviceState = { stage: 'none' };

/** Gives the marks that show a hint. */
function marksOfHint(hint: Hint): Marks {
  const marks = { ...NO_ADVICE_MARKS, cursor: hint.link.from, choice: null };
  return hint.move.kind === 'link' ? { ...marks, proposed: hint.link } : { ...marks, rejected: [hint.link] };
}

/** Hint, Check and Solve for one game. */
export class Advice {
  readonly #advisor: Advisor;
  readonly #game: AdvisedGame;
  #state = NO_ADVICE;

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
    return intent.kind === 'hint' ? this.#hint() : this.#review(intent.kind);
  }

  /** Drops the advice, because the position has changed. */
  forget(): void {
    this.#state = NO_ADVICE;
  }

  /** Shows the next step; asked again in the same position, takes that step. */
  #hint(): PlayEvent[] {
    if (this.#state.stage === 'showing-hint') return this.#game.move(this.#state.hint.move);
    if (this.#state.stage === 'finding-hint') {
      this.#state.follow = true;
      return [];
    }
    const request: AdviceState = { stage: 'finding-hint', follow: false };
    return this.#think(request, this.#advisor.hint(this.#game.position(), this.#game.lastMove()), (hint) => {
      this.#state = { stage: 'showing-hint', hint };
      this.#game.mark(marksOfHint(hint));
      this.#game.count('hints');
      return [{ kind: 'hinted', hint }, ...(request.follow ? this.#game.move(hint.move) : [])];
    });
  }

  /** Marks every wrong link, or fills in a solution that keeps all the others. */
  #review(purpose: 'check' | 'solve'): PlayEvent[] {
    return this.#think(
      { stage: 'reviewing' },
      this.#advisor.review(this.#game.position()),
      ({ wrong, solution }) => {
        if (purpose === 'solve') return this.#game.move({ kind: 'solve', solution });
        this.#game.count('checks');
        this.#game.mark({ proposed: null, rejected: wrong });
        return [{ kind: 'checked', wrong }];
      },
    );
  }

  /** Starts a request for advice, in place of any other. */
  #think<Answer>(
    request: AdviceState,
    work: Task<Answer | null>,
    apply: (answer: Answer) => PlayEvent[],
  ): PlayEvent[] {
    this.#state = request;
    return [{ kind: 'thinking', task: this.#answer(request, work, apply) }];
  }

  /** Works out an answer and applies it, unless a move or a later request has come since. */
  *#answer<Answer>(
    request: AdviceState,
    work: Task<Answer | null>,
    apply: (answer: Answer) => PlayEvent[],
  ): Task<PlayEvent[]> {
    try {
      const answer = yield* work;
      if (this.#state !== request) return [];
      return answer ? apply(answer) : [{ kind: 'unsolvable' }];
    } finally {
      if (this.#state === request) this.#state = NO_ADVICE;
    }
  }
}
