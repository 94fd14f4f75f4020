import type { Task } from '../../../common/core/task.ts';
import { listPages, NO_ADVICE_MARKS } from '../../hints/core/advice-marks.ts';
import { Advisor } from '../../hints/core/advisor.ts';
import type { Help } from '../../puzzle/core/help.ts';
import type { Move } from '../../puzzle/core/moves.ts';
import type { Position } from '../../puzzle/core/position.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import type { Verdict } from '../../solver/core/search.ts';
import type { PlayEvent, Reasoning } from './events.ts';
import type { Marks } from './marks.ts';

/** A request for advice. `turn-page` steps through the reason that is shown. */
export type AdviceIntent =
  { readonly kind: 'hint' | 'check' | 'solve' } | { readonly kind: 'turn-page'; readonly by: -1 | 1 };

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
    const { hint, check, blame } = this.#game.marks();
    this.#game.mark(NO_ADVICE_MARKS);
    return hint || check || blame ? [{ kind: 'advice-closed' }] : [];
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
      ({ findHint }) => findHint(this.#advisor, this.#game.position(), this.#game.lastMove()),
      (hint) => {
        this.#game.mark({
          ...NO_ADVICE_MARKS,
          hint: { hint, step: 'look' },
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

  /** Shows the next page of a reason, or the one before, going round. */
  #turnPage(by: number): PlayEvent[] {
    const marks = this.#game.marks();
    const pages = listPages(marks).length;
    if (pages === 1) return [];
    this.#game.mark({ page: (marks.page + by + pages) % pages });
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
        this.#game.mark({ ...NO_ADVICE_MARKS, check });
        return [{ kind: 'checked', check }];
      },
    );
  }

  /** Starts a request for advice, in place of any other. */
  #think<Answer>(
    request: Request,
    work: (reasoning: Reasoning) => Task<Answer | null>,
    apply: (answer: Answer) => PlayEvent[],
  ): PlayEvent[] {
    this.#request = request;
    return [
      { kind: 'thinking', start: (reasoning) => this.#answer(request, reasoning, work(reasoning), apply) },
    ];
  }

  /** Works out an answer and applies it, unless a move or a later request has come since. With no solution, it shows what is to blame. */
  *#answer<Answer>(
    request: Request,
    { findBlame }: Reasoning,
    work: Task<Answer | null>,
    apply: (answer: Answer) => PlayEvent[],
  ): Task<PlayEvent[]> {
    try {
      if (this.#request !== request) return [];
      const answer = yield* work;
      const blame = answer ? null : yield* findBlame(this.#advisor.puzzle);
      if (this.#request !== request) return [];
      this.#request = null;
      if (answer) return apply(answer);
      this.#game.mark({ ...NO_ADVICE_MARKS, blame, choice: null });
      return [{ kind: 'unsolvable' }];
    } finally {
      if (this.#request === request) this.#request = null;
    }
  }
}
