import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { Advisor } from '../../../../src/signpost/hints/core/advisor.ts';
import { MOST_ROUTES } from '../../../../src/signpost/hints/core/evidence.ts';
import { findHint } from '../../../../src/signpost/hints/core/find-hint.ts';
import { choose, isPossible, linkWith } from '../../../../src/signpost/puzzle/core/choice.ts';
import { freshRecord, replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { coordinatesOf, NONE } from '../../../../src/signpost/puzzle/core/grid.ts';
import { isSolved } from '../../../../src/signpost/puzzle/core/labels.ts';
import { LEVELS } from '../../../../src/signpost/puzzle/core/levels.ts';
import { numberFault } from '../../../../src/signpost/puzzle/core/moves.ts';
import {
  chainThrough,
  copyOf,
  isRuledOut,
  join,
  UNNUMBERED,
} from '../../../../src/signpost/puzzle/core/position.ts';
import { numbersOf, targetsOf } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { generate } from '../../../../src/signpost/solver/core/generator/generate.ts';
import { arbitrarySolvable, bruteForce, puzzleOf } from '../../puzzles.ts';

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
  for (const { square: other, link, obstacle } of rivals) {
    throwUnless(link).toEqual(linkWith(choice, other));
    throwUnless(choice.possible.includes(other)).toBeFalse();
    const holds = {
      taken: ({ by }) => position.next[by.from] === by.to && (backward ? by.from : by.to) === other,
      loop: () => chainThrough(position, square).includes(other),
      numbers: () => numberFault(numbers, link) !== null,
      pencilled: () => isRuledOut(position, link),
      clash: ({ square: second, number, holder }) =>
        second !== holder &&
        numbers[holder] === number &&
        withLink(puzzle, position, link).numbers[second] === number,
    };
    throwUnless([obstacle, holds[obstacle.kind](obstacle)]).toEqual([obstacle, true]);
  }
}

/** Checks that a reason forces a link. */
function checkReason(puzzle, position, link, reason, inTrial) {
  throwUnless(isPossible(puzzle, position, link)).toBeTrue();
  if (reason.kind === 'consecutive') {
    const numbers = position.numbers;
    throwUnless(numbers[link.to]).toBe(numbers[link.from] + 1);
  } else if (reason.kind === 'bridge') {
    const routes = routesOf(puzzle, position, reason.low, reason.high);
    throwUnless(routes.length).toBeGreaterThan(0);
    throwUnless(reason.routes).toEqual(inTrial && routes.length > MOST_ROUTES ? [] : routes);
    throwUnless(routes.every((route) => route[route.indexOf(link.from) + 1] === link.to)).toBeTrue();
  } else {
    const backward = reason.kind === 'only-source';
    throwUnless(reason.square).toBe(backward ? link.to : link.from);
    checkRivals(puzzle, position, reason, backward, backward ? link.from : link.to);
  }
}

/** Plays a trial, checking each link and the dead end. */
function checkTrial(puzzle, start, { link, forced, deadEnd, rounds }) {
  throwUnless(fits(puzzle, start, link)).toBeTrue();
  let position = withLink(puzzle, start, link);
  for (const step of forced) {
    checkReason(puzzle, position, step.link, step.reason, true);
    position = withLink(puzzle, position, step.link);
  }
  const order = [...forced.map(({ round }) => round), rounds];
  throwUnless(order).toEqual([...order].sort((first, second) => first - second));
  if (deadEnd.kind === 'no-bridge')
    throwUnless(routesOf(puzzle, position, deadEnd.low, deadEnd.high)).toEqual([]);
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
            if (kind === 'trial') checkTrial(puzzle, position, hint);
            else checkReason(puzzle, position, link, hint, false);
          }
        }),
        { numRuns: 12 },
      );
    });
  }

  it('is a single choice whenever there is one, and a trial with no forced link whenever that would do', () => {
    const { puzzle } = generated(5, 'hard', 1);
    const steps = hintsThrough(puzzle);
    expect(steps.some(({ hint }) => hint.forced?.length > 0)).toBeTrue();
    for (const { hint, position } of steps) {
      expect(hint.kind.startsWith('only-')).toBe(
        openEnds(puzzle, position).some(({ length }) => length === 1),
      );
      if (!(hint.forced?.length > 0)) continue;
      for (const link of allLinks(puzzle).filter((other) => fits(puzzle, position, other)))
        expect(openEnds(puzzle, withLink(puzzle, position, link))).not.toContain([]);
    }
  });

  it('has a trial of the same length wherever the last move was, and of those the nearest', () => {
    const { puzzle } = generated(6, 'hard', 1);
    const advisor = new Advisor(puzzle);
    const away = (square, { from, to }) => {
      const [here, ...ends] = [square, from, to].map((one) => coordinatesOf(puzzle, one));
      return Math.min(...ends.map(({ x, y }) => Math.hypot(x - here.x, y - here.y)));
    };
    const varied = new Set();
    for (const { position } of hintsThrough(puzzle).slice(0, 40)) {
      const squares = [0, 5, 14, 30, 35];
      const hints = squares.map((square) => finish(findHint(advisor, position, { kind: 'cut', square })));
      expect(new Set(hints.map(({ forced }) => forced?.length)).size).toBe(1);
      hints.forEach(({ link, kind }, at) => {
        for (const other of hints)
          expect(away(squares[at], link)).toBeLessThanOrEqual(away(squares[at], other.link));
        if (link.from !== hints[0].link.from) varied.add(kind);
      });
    }
    expect([...varied]).toEqual(jasmine.arrayContaining(['trial', 'only-target']));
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
