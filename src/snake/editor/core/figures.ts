import type { Task } from '../../../common/core/task.ts';
import { type Board, goalOf } from '../../board/core/board.ts';
import { plainGame } from '../../board/core/game.ts';
import { type LengthCurve, type LengthRules, lengthCurveOf } from '../../board/core/game-length.ts';
import { type Analysis, analyze } from '../../board/core/odds/analysis.ts';
import { type GroupFigures, groupFiguresOf } from '../../board/core/odds/group.ts';
import type { Finish } from '../../board/core/rules.ts';

/** The most players that the editor's figures allow for: a whole class. */
export const MAX_PLAYERS = 40;
/** The most moves that the figures follow, so that a very long board still answers at once. */
const MAX_MOVES = 6000;

/** Whom the board is meant for. It is no part of the board's file. */
export interface EditorRules {
  readonly players: number;
  readonly finish: Finish;
}

/** All that the editor shows of a board's odds. */
export interface Figures {
  readonly rules: EditorRules;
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

/** A length counts moves for one player, and rounds for more. */
export function lengthRulesOf({ players, finish }: EditorRules): LengthRules {
  return players === 1 ? { finish } : { finish, players };
}

/** Works out a legal board's figures. */
export function* figuresOf(board: Board, rules: EditorRules): Task<Figures> {
  const budget = budgetFor(board);
  const analysis = yield* analyze(plainGame(board, rules), { budget, coverage: 0.98 });
  if (rules.players === 1) return { rules, analysis, group: null, lengths: analysis };
  const group = yield* groupFiguresOf(plainGame(board, rules), rules, budget);
  return { rules, analysis, group, lengths: yield* lengthCurveOf(plainGame(board, rules), rules, budget) };
}
