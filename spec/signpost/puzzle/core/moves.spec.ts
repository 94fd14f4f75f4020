import fc from 'fast-check';
import { freshRecord, replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { findClashes, formatLabel, isSolved, labelsOf } from '../../../../src/signpost/puzzle/core/labels.ts';
import { linksOf } from '../../../../src/signpost/puzzle/core/position.ts';
import { pointsAt, targetsOf } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { arbitrarySolvable, puzzleOf } from '../../puzzles.ts';

const ROW = '9x1:1cccccccc9a';
const start = (id) => replay(freshRecord(puzzleOf(id)));
const link = (from, to, kind = 'link') => ({ kind, from, to });
const cut = (square) => ({ kind: 'cut', square });

/** Plays on a single row, and gives its labels. */
function shown(id, ...moves) {
  const history = start(id);
  for (const move of moves) history.play(move);
  return labelsOf(history.position)
    .map((label) => formatLabel(label) || '_')
    .join(' ');
}

describe('Letters', () => {
  it('are handed out lowest first, and the lower survives a merge', () => {
    expect(shown(ROW, link(4, 5), link(2, 3))).toBe('1 _ b b+1 a a+1 _ _ 9');
    expect(shown(ROW, link(4, 5), link(2, 3), link(3, 4))).toBe('1 _ a a+1 a+2 a+3 _ _ 9');
  });

  it('stay upstream of a cut, unless that part is a lone square', () => {
    const chain = [link(1, 2), link(3, 4), link(4, 5), link(5, 6), cut(1)];
    expect(shown(ROW, ...chain, cut(4))).toBe('1 _ _ b b+1 a a+1 _ 9');
    expect(shown(ROW, ...chain, cut(3))).toBe('1 _ _ _ b b+1 b+2 _ 9');
  });

  it('go to a part that is cut off from every given', () => {
    expect(shown(ROW, link(0, 1), link(1, 2), link(2, 3), { kind: 'break', square: 1 })).toBe(
      '1 _ a a+1 _ _ _ _ 9',
    );
  });

  it('go on past z', () => {
    const names = [26, 27, 28, 702, 703].map((letter) => formatLabel({ kind: 'letter', letter, offset: 0 }));
    expect(names).toEqual(['z', 'aa', 'ab', 'zz', 'aaa']);
  });
});

describe('A link', () => {
  it('is refused with its reason', () => {
    const history = start('6x1:1cccg5c6a');
    history.play(link(1, 3));
    const moves = [link(2, 1), link(3, 1), link(5, 4), link(3, 0), link(0, 4), link(1, 2, 'connect')];
    expect(moves.map((move) => history.play(move))).toEqual([
      'not-in-line',
      'loop',
      'from-last',
      'to-first',
      'not-consecutive',
      'taken',
    ]);
    expect(history.played).toBe(1);
  });

  it('cuts those in its way as one step, and does nothing when made again', () => {
    const history = start(ROW);
    expect([link(1, 2), link(3, 4), link(1, 4), link(1, 4)].map((move) => history.play(move))).toEqual([
      'made',
      'made',
      'made',
      'unchanged',
    ]);
    expect(linksOf(history.position)).toEqual([{ from: 1, to: 4 }]);
    history.undo();
    expect(linksOf(history.position)).toEqual([
      { from: 1, to: 2 },
      { from: 3, to: 4 },
    ]);
  });

  it('links consecutive numbers', () => {
    const history = start('4x1:1cc3c4a');
    history.play(link(0, 1));
    expect(isSolved(history.puzzle, history.position)).toBeTrue();
  });

  it('can give numbers outside 1..N, which never turn into letters', () => {
    expect(shown('7x1:cccc2c1g7a', link(0, 1), link(1, 2), link(2, 4))).toBe('-1 0 1 _ 2 1 7');
    expect(shown('7x1:5ccccc1g7a', link(1, 2), link(2, 3), link(3, 4), link(0, 1))).toBe('5 6 7 8 9 1 7');
  });

  it('marks both sides of a clash, a given too', () => {
    const history = start('7x1:5ccccc1g7a');
    for (const move of [link(1, 2), link(2, 3), link(0, 1)]) history.play(move);
    expect([...findClashes(history.position, labelsOf(history.position))].sort()).toEqual([2, 3, 6]);
  });
});

describe('Any run of moves', () => {
  const kinds = fc.constantFrom(
    'link',
    'link',
    'link',
    'connect',
    'connect',
    'break',
    'dissolve',
    'undo',
    'redo',
  );
  const steps = fc.array(fc.tuple(kinds, fc.nat(), fc.nat()), { minLength: 20, maxLength: 60 });

  /** Throws unless links follow arrows both ways, labels count on along them, and letters are distinct. */
  function checkSound({ puzzle, position }) {
    const labels = labelsOf(position);
    const unsound = linksOf(position).filter(({ from, to }) => {
      const { kind, number, letter, offset } = labels[from];
      const next = kind === 'number' ? { kind, number: number + 1 } : { kind, letter, offset: offset + 1 };
      return (
        !pointsAt(puzzle, from, to) ||
        position.previous[to] !== from ||
        formatLabel(next) !== formatLabel(labels[to])
      );
    });
    throwUnless(unsound).toEqual([]);
    const letters = labels.filter(({ offset }) => offset === 0).map(({ letter }) => letter);
    throwUnless(new Set(letters).size).toBe(letters.length);
    throwUnless(Array.from(position.letters).filter(Boolean)).toEqual(letters);
  }

  it('keeps the invariants, replays from its record, and undoes to the start', () => {
    fc.assert(
      fc.property(arbitrarySolvable(6), steps, ({ puzzle }, run) => {
        const history = replay(freshRecord(puzzle));
        const first = history.position;
        for (const [kind, place, choice] of run) {
          const square = place % puzzle.givens.length;
          const targets = targetsOf(puzzle, square);
          if (kind === 'undo' || kind === 'redo') history[kind]();
          else if (kind === 'break' || kind === 'dissolve') history.play({ kind, square });
          else history.play(link(square, targets[choice % targets.length] ?? 0, kind));
          checkSound(history);
        }
        throwUnless(replay(history).position).toEqual(history.position);
        while (history.played > 0) history.undo();
        throwUnless(history.position).toEqual(first);
      }),
    );
  });
});
