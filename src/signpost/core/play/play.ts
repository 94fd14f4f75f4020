import type { Task } from '../../../common/core/task.ts';
import { Advisor, type Hint } from '../advisor.ts';
import { choose, linkWith } from '../choice.ts';
import { type GameRecord, replay } from '../formats/record.ts';
import type { Save } from '../formats/save.ts';
import { coordinatesOf, NONE, squareAt } from '../grid.ts';
import type { History } from '../history.ts';
import { isSolved } from '../labels.ts';
import type { Move } from '../moves.ts';
import { countLinks, type Position } from '../position.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Verdict } from '../solver/search.ts';
import type { PlayEvent, PositionEvent } from './events.ts';
import type { Intent } from './intents.ts';
import { cursorOnly, type Marks, marksOfHint } from './marks.ts';
import { isWon } from './win.ts';

/** How far advice on the present position has come. `follow` means that the hint was asked for twice. */
type AdviceState =
  | { readonly stage: 'none' | 'reviewing' }
  | { readonly stage: 'finding-hint'; follow: boolean }
  | { readonly stage: 'showing-hint'; readonly hint: Hint };

const NO_ADVICE: AdviceState = { stage: 'none' };

/** Gives the event for a move that was made. */
function eventOf(move: Move): PositionEvent {
  if ('from' in move) return { kind: 'linked', link: { from: move.from, to: move.to } };
  if ('square' in move) return { kind: 'unlinked' };
  return { kind: move.kind === 'restart' ? 'restarted' : 'revealed' };
}

/** One game in play. `handle` takes an intent, changes the state, and gives the events. */
export class Play {
  readonly puzzle: Puzzle;
  readonly level: GameRecord['level'];
  readonly #history: History;
  readonly #advisor: Advisor;
  #marks: Marks;
  #advice = NO_ADVICE;
  #hints: number;

  /** Replays a record, and puts the cursor on the 1. */
  constructor(record: GameRecord) {
    this.puzzle = record.puzzle;
    this.level = record.level;
    this.#history = replay(record);
    this.#advisor = new Advisor(record.puzzle);
    this.#marks = cursorOnly(record.puzzle.givens.indexOf(1));
    this.#hints = record.hints;
  }

  /** The present position. Each change makes a new one, so it can be compared by identity. */
  get position(): Position {
    return this.#history.position;
  }

  /** The cursor, the choice, and the links that advice points out. */
  get marks(): Marks {
    return this.#marks;
  }

  /** How many hints were shown. Undo and Restart take none back. */
  get hints(): number {
    return this.#hints;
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

  /** Gives the game as a file holds it. The core has no clock, so the caller gives the time played. */
  toSave(seconds: number): Save {
    const { puzzle, moves, played, position } = this.#history;
    return {
      puzzle,
      moves,
      played,
      level: this.level,
      hints: this.#hints,
      seconds,
      links: countLinks(position),
    };
  }

  /** Finds out whether the puzzle has no solution, one or several. Later advice reuses the answer. */
  countSolutions(): Task<Verdict> {
    return this.#advisor.verdict();
  }

  /** Carries out an intent. One that does not apply, such as Undo with no move made, gives no event. */
  handle(intent: Intent): PlayEvent[] {
    switch (intent.kind) {
      case 'step':
        return this.#step(intent.right, intent.up);
      case 'point':
        this.#mark({ cursor: intent.square });
        return [{ kind: 'pointed' }];
      case 'choose':
        return this.#choose(intent.square, intent.backward);
      case 'pick':
        return this.#pick(intent.square, intent.backward);
      case 'clear-choice':
        return this.#clearChoice();
      case 'move':
        return this.#move(intent.move);
      case 'undo':
        return this.#undo();
      case 'redo':
        return this.#redo();
      case 'hint':
      case 'check':
      case 'solve':
        if (this.solved) return [];
        return intent.kind === 'hint' ? this.#hint() : this.#review(intent.kind);
    }
  }

  /** Changes some of the marks. */
  #mark(changes: Partial<Marks>): void {
    this.#marks = { ...this.#marks, ...changes };
  }

  /** Moves the cursor, unless it would leave the grid. */
  #step(right: number, up: number): PlayEvent[] {
    const { x, y } = coordinatesOf(this.puzzle, this.#marks.cursor);
    const cursor = squareAt(this.puzzle, x + right, y + up);
    if (cursor !== NONE) this.#mark({ cursor });
    return [{ kind: 'stepped' }];
  }

  /** Makes a square the first of a link. */
  #choose(square: number, backward: boolean): PlayEvent[] {
    const choice = choose(this.puzzle, this.position, square, backward);
    this.#mark({ choice });
    return [{ kind: 'chosen', choice }];
  }

  /** Forgets the first square of a link, if there is one. */
  #clearChoice(): PlayEvent[] {
    if (!this.#marks.choice) return [];
    this.#mark({ choice: null });
    return [{ kind: 'choice-cleared' }];
  }

  /** Takes a square as the first of a link, or as the second. */
  #pick(square: number, backward: boolean): PlayEvent[] {
    const { choice } = this.#marks;
    this.#mark({ cursor: square });
    if (!choice) return this.#choose(square, backward);
    return choice.square === square
      ? this.#clearChoice()
      : this.#move({ kind: 'link', ...linkWith(choice, square) });
  }

  /** Makes a move, or says why not. Either way the choice ends. */
  #move(move: Move): PlayEvent[] {
    const outcome = this.#history.play(move);
    if (outcome !== 'made') {
      this.#mark({ choice: null });
      return [outcome === 'unchanged' ? { kind: outcome } : { kind: 'refused', fault: outcome }];
    }
    this.#forgetOldPosition();
    return this.solved ? [eventOf(move), { kind: 'solved', won: this.won }] : [eventOf(move)];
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
    this.#advice = NO_ADVICE;
  }

  /** Shows the next step; asked again in the same position, takes that step. */
  #hint(): PlayEvent[] {
    if (this.#advice.stage === 'showing-hint') return this.#move(this.#advice.hint.move);
    if (this.#advice.stage === 'finding-hint') {
      this.#advice.follow = true;
      return [];
    }
    const request: AdviceState = { stage: 'finding-hint', follow: false };
    return this.#think(request, this.#advisor.hint(this.position), (hint) => {
      this.#advice = { stage: 'showing-hint', hint };
      this.#marks = marksOfHint(hint);
      this.#hints++;
      return [{ kind: 'hinted', hint }, ...(request.follow ? this.#move(hint.move) : [])];
    });
  }

  /** Marks every wrong link, or fills in a solution that keeps all the others. */
  #review(purpose: 'check' | 'solve'): PlayEvent[] {
    return this.#think({ stage: 'reviewing' }, this.#advisor.review(this.position), ({ wrong, solution }) => {
      if (purpose === 'solve') return this.#move({ kind: 'solve', solution });
      this.#mark({ proposed: null, rejected: wrong });
      return [{ kind: 'checked', wrong }];
    });
  }

  /** Starts a request for advice, in place of any other. */
  #think<Answer>(
    request: AdviceState,
    work: Task<Answer | null>,
    apply: (answer: Answer) => PlayEvent[],
  ): PlayEvent[] {
    this.#advice = request;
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
      if (this.#advice !== request) return [];
      return answer ? apply(answer) : [{ kind: 'unsolvable' }];
    } finally {
      if (this.#advice === request) this.#advice = NO_ADVICE;
    }
  }
}
