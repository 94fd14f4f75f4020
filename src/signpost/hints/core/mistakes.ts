import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import { LEVEL_RULES } from '../../puzzle/core/levels.ts';
import { applyMove, type Move } from '../../puzzle/core/moves.ts';
import { copyOf, cutAfter, join, type Link, type Position } from '../../puzzle/core/position.ts';
import { numbersOf, type Puzzle, type Solution } from '../../puzzle/core/puzzle.ts';
import type { Advisor, Review } from './advisor.ts';
import { type Board, boardOf, rivalAt, showFailure } from './evidence.ts';
import type { Failure, Hint } from './hint.ts';
import { distanceFrom } from './nearness.ts';
import { Questions } from './questions.ts';
import { Trials } from './trials.ts';

/** Of so many wrong links, the one with the shortest way to a dead end is shown. */
const MOST_COMPARED = 8;

/** If a cut link's numbers would join again by themselves, the move unlinks the end that is not a given. */
function removalOf(puzzle: Puzzle, position: Position, { from, to }: Link): Move {
  const cut = { kind: 'cut', square: from } as const;
  const after = applyMove(puzzle, position, cut);
  if (after.ok && after.value.next[from] !== to) return cut;
  return { kind: 'break', square: puzzle.givens[to] === 0 ? to : from };
}

/**
 * Follows a board that is spoilt at `link` to a dead end. Where nothing is forced it picks the solution's nearest link
 * if it can, so that the dead end is the mistake's doing.
 */
function* failureOf(board: Board, link: Link, solution: Solution): Task<Failure> {
  const { state } = board;
  const { source, target } = state.network;
  const numbers = numbersOf(solution);
  const distance = distanceFrom(board.puzzle, { kind: 'link', ...link });
  /** Picks the nearest undecided edge, and a true one before all others. */
  const pick = (): number => {
    const undecided = [...source.keys()].filter((edge) => state.isUndecided(edge));
    const right = undecided.filter((edge) => numbers[target[edge]] === numbers[source[edge]] + 1);
    const away = right.map((edge) => distance(state.linkOf(edge)));
    return right[away.indexOf(Math.min(...away))] ?? undecided[0] ?? NONE;
  };
  const refutation = yield* new Trials(new Questions(state), LEVEL_RULES.tricky.bridgeSpan).runAground(pick);
  if (!refutation) throw new Error('A position with a mistake was solved');
  return yield* showFailure(board, refutation);
}

/** Shows a wrong link, or else a wrong pencil mark, with the dead end that it leads to. It leaves other mistakes aside. */
export function* showMistake(
  { puzzle, network }: Advisor,
  position: Position,
  { wrong, wrongMarks, solution }: Review,
): Task<Hint | null> {
  if (wrong.length + wrongMarks.length === 0) return null;
  const right = {
    ...copyOf(position),
    ruledOut: position.ruledOut.filter((mark) => !wrongMarks.includes(mark)),
  };
  for (const { from } of wrong) cutAfter(puzzle, right, from);
  if (wrong.length === 0) {
    const [link] = wrongMarks;
    const board = boardOf(puzzle, network, { ...right, ruledOut: [...right.ruledOut, link] });
    const failure = yield* failureOf(board, link, solution);
    return { kind: 'wrong-mark', ...failure, link, move: { kind: 'pencil', ...link }, look: [link.from] };
  }
  const failures = [];
  for (const link of wrong.slice(0, MOST_COMPARED)) {
    const board = boardOf(puzzle, network, copyOf(right));
    if (board.state.assume(link)) {
      join(puzzle, board.position, link);
      failures.push({ link, ...(yield* failureOf(board, link, solution)) });
    } else {
      const rival = rivalAt(board, link.to, link);
      failures.push({ link, forced: [], deadEnd: { kind: 'blocked', rival } as const });
    }
  }
  const [shortest] = failures.sort((one, other) => one.forced.length - other.forced.length);
  const { link } = shortest;
  return { kind: 'wrong', ...shortest, move: removalOf(puzzle, position, link), look: [link.from] };
}
