import type { Task } from '../../../common/core/task.ts';
import { type Board, goalOf, sameShape } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { type LengthCurve, lengthCurveOf } from '../../board/core/game-length.ts';
import { wholeMinutesOf } from '../../board/core/minutes.ts';
import { type Analysis, analyze, type Count } from '../../board/core/odds/analysis.ts';
import { type GroupFigures, groupFiguresOf } from '../../board/core/odds/group.ts';
import type { Finish } from '../../board/core/rules.ts';

/** The most players that the editor's figures allow for: a whole class. */
export const MAX_PLAYERS = 40;
/** The most moves that the figures follow, so that a very long board still answers at once. */
const MAX_MOVES = 6000;

/** What the figures are worked out for. */
export interface EditorRules {
  readonly players: number;
  readonly finish: Finish;
}

/** All that the editor shows of a board's odds. */
export interface Figures {
  readonly rules: EditorRules;
  /** How long a game takes at a table; null if it has no mean. */
  readonly minutes: number | null;
  /** Of one player alone. */
  readonly analysis: Analysis;
  /** Null for one player. */
  readonly group: GroupFigures | null;
  /** In moves for one player, and else in rounds. */
  readonly lengths: LengthCurve;
}

/** Each figure may take this much effort, which grows with the number of squares. */
export function budgetFor(board: Board): number {
  return MAX_MOVES * (goalOf(board) + 40);
}

/** Rounds a mean number of turns to minutes; null if there is no such number. */
function minutesFor(turns: Count | null): number | null {
  return typeof turns === 'number' && Number.isFinite(turns) ? wholeMinutesOf(turns) : null;
}

/** Works out a legal board's figures. */
export function* figuresOf(game: Game, players: number): Task<Figures> {
  const [budget, rules] = [budgetFor(game), { players, finish: game.rules.finish }];
  const analysis = yield* analyze(game, { budget, coverage: 0.98 });
  if (rules.players === 1)
    return { rules, minutes: minutesFor(analysis.mean), analysis, group: null, lengths: analysis };
  const group = yield* groupFiguresOf(game, rules, budget);
  return {
    rules,
    minutes: minutesFor(group.meanTurns),
    analysis,
    group,
    lengths: yield* lengthCurveOf(game, rules, budget),
  };
}

/** Tells whether an edit has left the figures as they were, as one of words or pictures does. */
export function playsAlike(one: Game | null, other: Game | null): boolean {
  if (!one || !other) return one === other;
  const squares = [...one.squares.keys(), ...other.squares.keys()];
  return (
    sameShape(one, other) &&
    one.jumps === other.jumps &&
    one.rules === other.rules &&
    squares.every((square) => one.squares.get(square)?.action === other.squares.get(square)?.action)
  );
}
