import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { Advisor } from '../../../../src/signpost/hints/core/advisor.ts';
import { findBlame } from '../../../../src/signpost/hints/core/blame.ts';
import { findHint } from '../../../../src/signpost/hints/core/find-hint.ts';
import { choose, isPossible, linkWith } from '../../../../src/signpost/puzzle/core/choice.ts';
import { freshRecord, replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { coordinatesOf, NONE } from '../../../../src/signpost/puzzle/core/grid.ts';
import { isSolved } from '../../../../src/signpost/puzzle/core/labels.ts';
import { LEVELS, trialsAllowed } from '../../../../src/signpost/puzzle/core/levels.ts';
import { numberFault } from '../../../../src/signpost/puzzle/core/moves.ts';
import {
  blankPosition,
  chainThrough,
  copyOf,
  isRuledOut,
  join,
  UNNUMBERED,
} from '../../../../src/signpost/puzzle/core/position.ts';
import { numbersOf, targetsOf } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { generate } from '../../../../src/signpost/solver/core/generator/generate.ts';
import { arbitrarySolvable, arbitrarySpoiled, bruteForce, puzzleOf } from '../../puzzles.ts';

// These checks use only the rules of play, and nothing of the solver.

const generated = (side, level, seed, freeEnds = false) =>
  finish(generate({ width: side, height: side, level, freeEnds }, seededRandom(seed)));
const allLinks = (puzzle) =>
  [...puzzle.arrows.keys()].flatMap((from) => targetsOf(puzzle, from).map((to) => ({ from, to })));

/** Gives the position with one more link, and no other change. */
function withLink(puzzle, position, link) {
  const after = copyOf(position);
  join(puzzle, after, link);
  return after;
}

/** Tells whether a link is possible and shows no number twice. */
function fits(puzzle, position, link) {
  if (!isPossible(puzzle, position, link)) return false;
  const shown = withLink(puzzle, position, link).numbers.filter((number) => number !== UNNUMBERED);
  return new Set(shown).size === shown.length;
}

/** Lists the links that fit at one end of a square. */
function linksAt(puzzle, position, square, backward) {
  const choice = choose(puzzle, position, square, backward);
  return choice.possible
    .map((other) => linkWith(choice, other))
    .filter((link) => fits(puzzle, position, link));
}

/** Lists every route between two numbers by walking the arrows. */
function routesOf(puzzle, position, low, high) {
  const numbers = position.numbers;
  throwUnless([numbers[low.square], numbers[high.square]]).toEqual([low.number, high.number]);
  const extend = (route) => {
    const from = route.at(-1);
    if (route.length > high.number - low.number) return from === high.square ? [route] : [];
    if (route.length > 1 && numbers[from] !== UNNUMBERED) return [];
    return targetsOf(puzzle, from)
      .filter((to) => position.next[from] === to || isPossible(puzzle, position, { from, to }))
      .flatMap((to) => (route.includes(to) ? [] : extend([...route, to])));
  };
  return extend([low.square]);
}

/** Checks that the rivals and the answer, if any, are all the squares in line, and that each rival fails as it says. */
function checkRivals(puzzle, position, { square, rivals }, backward, answer) {
  const choice = choose(puzzle, position, square, backward);
  const numbers = position.numbers;
  throwUnless((backward ? position.previous : position.next)[square]).toBe(NONE);
  throwUnless(rivals.map((rival) => rival.square)).toEqual(choice.inLine.filter((other) => other !== answer));
  for (const { square: other, obstacle } of rivals) {
    const link = linkWith(choice, other);
    throwUnless(choice.possible.includes(other)).toBeFalse();
    const holds = {
      taken: () => (backward ? position.next : position.previous)[other] !== NONE,
      loop: () => chainThrough(position, square).includes(other),
      numbers: () => numberFault(numbers, link) !== null,
      pencilled: () => isRuledOut(position, link),
      clash: ({ holder }) =>
        numbers[holder.square] === holder.number &&
        withLink(puzzle, position, link).numbers.filter((number) => number === holder.number).length === 2,
    };
    throwUnless([obstacle, holds[obstacle.kind](obstacle)]).toEqual([obstacle, true]);
  }
}

/** Checks that a reason forces a link. */
function checkReason(puzzle, position, link, reason) {
  throwUnless(isPossible(puzzle, position, link)).toBeTrue();
  if (reason.kind === 'consecutive') {
    const numbers = position.numbers;
    throwUnless(numbers[link.to]).toBe(numbers[link.from] + 1);
  } else if (reason.kind === 'bridge') {
    const routes = routesOf(puzzle, position, reason.low, reason.high);
    throwUnless(routes.length).toBeGreaterThan(0);
    throwUnless(reason.routes).toEqual(routes);
    throwUnless(routes.every((route) => route[route.indexOf(link.from) + 1] === link.to)).toBeTrue();
  } else if (reason.kind !== 'picked') {
    const backward = reason.kind === 'only-source';
    throwUnless(reason.square).toBe(backward ? link.to : link.from);
    checkRivals(puzzle, position, reason, backward, backward ? link.from : link.to);
  }
}

/** Checks that no route crosses a gap, and that those shown follow the arrows from one end of it as far as they can. */
function checkNoBridge(puzzle, position, { low, high, routes, backward }) {
  throwUnless(routesOf(puzzle, position, low, high)).toEqual([]);
  const extend = (route) => {
    const end = route.at(-1);
    const made = (backward ? position.previous : position.next)[end];
    const ways = linksAt(puzzle, position, end, backward).map(({ from, to }) => (backward ? from : to));
    const onward = (made === NONE ? ways : [made]).filter(
      (square) => position.numbers[square] === UNNUMBERED && !route.includes(square),
    );
    if (route.length === high.number - low.number || onward.length === 0)
      return [backward ? route.reverse() : route];
    return onward.flatMap((square) => extend([...route, square]));
  };
  throwUnless(routes.map(String).sort()).toEqual(
    extend([(backward ? high : low).square])
      .map(String)
      .sort(),
  );
}

/** Plays the way to a dead end, checking each link and the dead end. */
function checkFailure(puzzle, start, { forced, deadEnd }) {
  let position = start;
  for (const step of forced) {
    checkReason(puzzle, position, step.link, step.reason);
    position = withLink(puzzle, position, step.link);
  }
  if (deadEnd.kind === 'no-bridge') checkNoBridge(puzzle, position, deadEnd);
  else checkRivals(puzzle, position, deadEnd, deadEnd.kind === 'no-source', NONE);
}

/** Follows hints to the end, and lists each with its position and the move before it. */
function hintsThrough(puzzle, history = replay(freshRecord(puzzle))) {
  const [advisor, steps] = [new Advisor(puzzle), []];
  while (!isSolved(puzzle, history.position)) {
    const { position, lastMove } = history;
    const hint = finish(findHint(advisor, position, lastMove));
    steps.push({ hint, position, lastMove });
    throwUnless(history.play(hint.move)).toBe('made');
    throwUnless(steps.length).toBeLessThan(1000);
  }
  return steps;
}

/** Lists, for each end of a chain, the links that fit there. */
function openEnds(puzzle, position) {
  const { givens } = puzzle;
  return [...givens.keys()].flatMap((square) => [
    ...(position.next[square] === NONE && givens[square] !== givens.length
      ? [linksAt(puzzle, position, square, false)]
      : []),
    ...(position.previous[square] === NONE && givens[square] !== 1
      ? [linksAt(puzzle, position, square, true)]
      : []),
  ]);
}

describe('A hint', () => {
  const KINDS = {
    easy: /^only-/,
    medium: /^only-|bridge/,
    tricky: /^only-|bridge|trial/,
    hard: /^only-|bridge|trial/,
  };

  for (const level of LEVELS) {
    it(`is true, has evidence that holds, and leads to the end of a puzzle that is ${level}`, () => {
      fc.assert(
        fc.property(fc.integer({ min: 4, max: 6 }), fc.nat(), fc.boolean(), (side, seed, freeEnds) => {
          const { puzzle, solution } = generated(side, level, seed, freeEnds);
          const numbers = numbersOf(solution);
          for (const { hint, position } of hintsThrough(puzzle)) {
            const { kind, link, move, look } = hint;
            throwUnless(kind).toMatch(KINDS[level]);
            throwUnless(numbers[link.to] === numbers[link.from] + 1).toBe(kind !== 'trial');
            throwUnless(move).toEqual({ kind: kind === 'trial' ? 'pencil' : 'link', ...link });
            throwUnless(look.some((square) => square === link.from || square === link.to)).toBeTrue();
            throwUnless([link.from, link.to].every((square) => look.includes(square))).toBeFalse();
            if (kind === 'trial') checkFailure(puzzle, withLink(puzzle, position, link), hint);
            else checkReason(puzzle, position, link, hint);
          }
        }),
        { numRuns: 12 },
      );
    });
  }

  it('is a single choice whenever there is one, but for the link that trials were for', () => {
    const { puzzle } = generated(5, 'hard', 1);
    hintsThrough(puzzle).forEach(({ hint, position }, at, steps) => {
      if (steps[at - 1]?.hint.kind === 'trial') return;
      expect(hint.kind.startsWith('only-')).toBe(
        openEnds(puzzle, position).some(({ length }) => length === 1),
      );
    });
  });

  it('is the nearest to the last move, of those that are as simple', () => {
    const { puzzle } = generated(6, 'easy', 1);
    const [advisor, { position }] = [new Advisor(puzzle), replay(freshRecord(puzzle))];
    const away = (square, { from, to }) => {
      const [here, ...ends] = [square, from, to].map((one) => coordinatesOf(puzzle, one));
      return Math.min(...ends.map(({ x, y }) => Math.hypot(x - here.x, y - here.y)));
    };
    const squares = [0, 5, 14, 30, 35];
    const links = squares.map((square) => finish(findHint(advisor, position, { kind: 'cut', square })).link);
    expect(new Set(links.map(({ from }) => from)).size).toBeGreaterThan(1);
    squares.forEach((square, at) => {
      expect(away(square, links[at])).toBe(Math.min(...links.map((link) => away(square, link))));
    });
  });

  it('ends a trial with a link that its dead end needs', () => {
    const { puzzle } = generated(6, 'hard', 1);
    const trials = hintsThrough(puzzle).filter(({ hint }) => hint.forced?.length > 0);
    expect(trials.length).toBeGreaterThan(0);
    for (const { hint, position } of trials) {
      const { forced, deadEnd } = hint;
      const early = [hint, ...forced.slice(0, -1)].reduce(
        (before, { link }) => withLink(puzzle, before, link),
        position,
      );
      const numbers = early.numbers;
      if (deadEnd.kind !== 'no-bridge')
        expect(linksAt(puzzle, early, deadEnd.square, deadEnd.kind === 'no-source')).not.toEqual([]);
      else if ([deadEnd.low, deadEnd.high].every(({ square }) => numbers[square] !== UNNUMBERED))
        expect(routesOf(puzzle, early, deadEnd.low, deadEnd.high)).not.toEqual([]);
    }
  });

  it('points out a pencil mark on a true link, and erases it', () => {
    const puzzle = puzzleOf('4x4:1cfefdd3hgdgcebbg16a');
    const [solution] = bruteForce(puzzle);
    const link = { from: solution[5], to: solution[6] };
    const history = replay(freshRecord(puzzle));
    history.play({ kind: 'pencil', ...link });
    const [first, second] = hintsThrough(puzzle, history);
    checkFailure(puzzle, first.position, first.hint);
    expect([first.hint.kind, first.hint.link, second.position.ruledOut]).toEqual(['wrong-mark', link, []]);
  });

  it('calls a pencil mark wrong only if every solution has its link, and else works round it', () => {
    fc.assert(
      fc.property(arbitrarySolvable(4), fc.nat(), ({ puzzle }, place) => {
        const solutions = bruteForce(puzzle);
        const history = replay(freshRecord(puzzle));
        const open = solutions[0].filter(
          (square, at) => at > 0 && history.position.previous[square] === NONE,
        );
        fc.pre(open.length > 0);
        const to = open[place % open.length];
        const from = solutions[0][solutions[0].indexOf(to) - 1];
        history.play({ kind: 'pencil', from, to });
        const isWrong = hintsThrough(puzzle, history)[0].hint.kind === 'wrong-mark';
        throwUnless(history.position.next[from] === to).toBe(isWrong);
        if (solutions.some((path) => path[path.indexOf(from) + 1] !== to)) throwUnless(isWrong).toBeFalse();
      }),
    );
  });
});

describe('Trials', () => {
  /** Follows hints, checks that each run of trials counts down to the link that it promised, and gives the runs' lengths. */
  function runsOf(puzzle) {
    const runs = [];
    let goal = null;
    for (const { hint } of hintsThrough(puzzle)) {
      if (goal?.trials > 1)
        throwUnless([hint.goal.link, hint.goal.trials]).toEqual([goal.link, goal.trials - 1]);
      else if (goal) throwUnless(hint.move).toEqual({ kind: 'link', ...goal.link });
      else if (hint.goal) runs.push(hint.goal.trials);
      goal = hint.goal;
    }
    return runs;
  }

  it('are few, and each run leads to the link that it names', () => {
    expect(runsOf(puzzleOf('7x7:1cceef23egbddcgfa8dhagffhbb13aabehcdhg25e45gfaecbbhgchbgch49a'))).toEqual([
      1, 1, 1,
    ]);
    const hard = runsOf(puzzleOf('7x7:1ccgeef6ecdegdcf25e20edabcgdc38hedag31cebacfgbdghhhfabghag49a'));
    expect(Math.max(...hard)).toBe(3);
  });

  it('stay within what a tricky puzzle allows, and are never more than two in a row', () => {
    for (const [side, count] of [
      [5, 150],
      [6, 60],
      [7, 20],
    ]) {
      for (let seed = 1; seed <= count; seed++) {
        const runs = runsOf(generated(side, 'tricky', seed).puzzle);
        const context = `${side}x${side}, seed ${seed}`;
        expect(runs.reduce((sum, run) => sum + run))
          .withContext(context)
          .toBeLessThanOrEqual(trialsAllowed(side * side));
        expect(Math.max(...runs))
          .withContext(context)
          .toBeLessThanOrEqual(2);
      }
    }
  });
});

describe('A wrong link', () => {
  it('is followed to a dead end that holds', () => {
    const reasons = new Set();
    for (const puzzle of [puzzleOf('5x5:1cedfgcdfhfecbbfcehfgcchg25a'), generated(5, 'hard', 1).puzzle]) {
      const advisor = new Advisor(puzzle);
      const numbers = numbersOf(finish(advisor.verdict()).solution);
      for (const link of allLinks(puzzle).filter(({ from, to }) => numbers[to] !== numbers[from] + 1)) {
        const history = replay(freshRecord(puzzle));
        const start = history.position;
        if (!fits(puzzle, start, link)) continue;
        history.play({ kind: 'link', ...link });
        const hint = finish(findHint(advisor, history.position));
        expect(hint.kind).toBe('wrong');
        if (hint.link.from !== link.from) continue;
        checkFailure(puzzle, withLink(puzzle, start, link), hint);
        for (const { kind } of [hint.deadEnd, ...hint.forced.map(({ reason }) => reason)]) reasons.add(kind);
      }
    }
    expect([...reasons]).toEqual(jasmine.arrayContaining(['no-target', 'no-source', 'no-bridge', 'picked']));
  });
});

describe('Blame', () => {
  it('falls on an arrow that leaves the board, a number given twice, or a square that no arrow points at', () => {
    const blamed = (id) => finish(findBlame(puzzleOf(id))).squares;
    expect(['2x2:1aaa4a', '4x1:1c2c2c4a', '2x2:1ega4a'].map(blamed)).toEqual([[2], [1, 2], [0]]);
  });

  it('falls only on a puzzle with no solution, and the way to it holds', () => {
    fc.assert(
      fc.property(arbitrarySpoiled(4), (puzzle) => {
        const { squares, failure } = finish(findBlame(puzzle));
        if (bruteForce(puzzle).length > 0) throwUnless(squares).toEqual([]);
        if (failure) checkFailure(puzzle, blankPosition(puzzle), failure);
      }),
    );
  });
});
