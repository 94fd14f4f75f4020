import fc from 'fast-check';
import { formatId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { parsePuzzleText } from '../../../../src/signpost/puzzle/core/formats/puzzle-text.ts';
import { replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { COMPASS, readingOrder } from '../../../../src/signpost/puzzle/core/grid.ts';
import { isSolved } from '../../../../src/signpost/puzzle/core/labels.ts';
import { linksOf } from '../../../../src/signpost/puzzle/core/position.ts';
import { findLayoutFault } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { arbitrarySolvable, puzzleOf } from '../../puzzles.ts';

const ID = '3x2:1ceecc6a';
const read = (text) =>
  [...parsePuzzleText(text)].map(({ value, error }) =>
    value ? formatId(value.puzzle) : `${error.at.line}:${error.at.column} ${error.kind}`,
  );

/** Writes a save as Tatham's program does; a move may be `[key, value]`. */
function tathamSave(moves, position = moves.length + 1, game = 'Signpost') {
  const head = {
    SAVEFILE: 'Puzzles',
    GAME: game,
    PARAMS: '9x9',
    CPARAMS: '3x2c',
    FUTURE: 'x',
    DESC: ID.slice(4),
  };
  const entries = [
    ...Object.entries({ ...head, NSTATES: moves.length + 1, STATEPOS: position }),
    ...moves.map((move) => (Array.isArray(move) ? move : ['MOVE', move])),
  ];
  return entries.map(([key, value]) => `${key.padEnd(8)}:${String(value).length}:${value}\r\n`).join('');
}
const load = (text) => replay([...parsePuzzleText(text)][0].value);

describe('Puzzle text', () => {
  const same = [
    '3x2c:01c0eecc6h\r\n',
    ' "3X2:1CEECC6A" ',
    '1e s s\ne e 6',
    '{Janko}\nPuzzle 3 E\n1e s s\ne e 6',
    '3x2: my 1st puzzle\n2026\n\n1E,\tS, S\r\n\r\nE,E,6*\r\n',
    '"1e";"s";"s"\ne;e;6 *',
  ];
  for (const text of same)
    it(`${JSON.stringify(text)} is the same puzzle`, () => expect(read(text)).toEqual([ID]));

  const refused = {
    '': '1:1 empty',
    hello: '1:1 not-a-puzzle',
    '99999x99999:a': '1:1 bad-size',
    '0x3:': '1:1 bad-size',
    '7x7#12345': '1:1 random-seed',
    '3x2:1cezgc6a': '1:8 bad-square',
    '3x2:1ceegc6': '1:11 bad-square',
    '3x2:1ceeg6a': '1:5 square-count',
    '3x2:1ce7egc6a': '1:8 given-too-large',
    '3x2:ceegc6a': '1:5 missing-end',
    '3x2:1ceegca': '1:5 missing-end',
    '1e x s\nw e 6': '1:4 bad-square',
    '1e s s\nw 6': '2:1 row-length',
    '1e s s\nw 3 6': '2:3 no-arrow',
  };
  for (const [text, fault] of Object.entries(refused)) {
    it(`${JSON.stringify(text)} is refused`, () => expect(read(text)).toEqual([fault]));
  }

  it('may list IDs, each judged alone', () =>
    expect(read(`${ID}\n\noops\n2:1cfc4a`)).toEqual([ID, '3:1 not-a-puzzle', '2x2:1cfc4a']));

  it('puts the top row of the text at the highest y', () =>
    expect(puzzleOf(ID).givens).toEqual([0, 0, 6, 1, 0, 0]));

  it('can have a layout fault, which is named', () => {
    expect([ID, '3x2:1aeegc6a', '3x2:1c2e2egc6a'].map((id) => findLayoutFault(puzzleOf(id)))).toEqual([
      null,
      { kind: 'points-off', square: 3 },
      { kind: 'given-twice', square: 5, other: 4 },
    ]);
  });

  it('round-trips as an ID and as a typed grid', () => {
    fc.assert(
      fc.property(arbitrarySolvable(8), ({ puzzle }) => {
        const typed = readingOrder(puzzle).map(
          (square, index) =>
            `${index % puzzle.width ? ' ' : '\n'}${puzzle.givens[square] || ''}${COMPASS[puzzle.arrows[square]] ?? ''}`,
        );
        throwUnless(puzzleOf(formatId(puzzle))).toEqual(puzzle);
        throwUnless(read(typed.join(''))).toEqual([formatId(puzzle)]);
      }),
    );
  });

  it('always gives a result, whatever it holds', () => {
    const text = fc.string({ unit: fc.constantFrom(...'12x:#ace \n"*,', 'SAVEFILE:', '2x1:') });
    fc.assert(fc.property(text, (any) => void throwUnless(read(any).length).toBeGreaterThan(0)));
  });
});

describe("Tatham's save", () => {
  it('is played up to its position, from the top left, and the rest can be redone', () => {
    const history = load(tathamSave(['L0,0-1,0', 'L0,0-2,0', 'C2,0'], 3));
    expect(linksOf(history.position)).toEqual([{ from: 3, to: 5 }]);
    history.redo();
    expect([history.played, linksOf(history.position)]).toEqual([3, []]);
  });

  it('may dissolve a lettered chain, restart and solve', () => {
    expect(linksOf(load(tathamSave(['L1,0-1,1', 'X1,1'])).position)).toEqual([]);
    expect(linksOf(load(tathamSave(['L0,0-1,0', ['RESTART', ID.slice(4)]])).position)).toEqual([]);
    const row = tathamSave([['SOLVE', 'S1c2c3a']])
      .replace('4:3x2c', '3:3x1')
      .replace('8:1ceecc6a', '5:1cc3a');
    expect(isSolved(load(row).puzzle, load(row).position)).toBeTrue();
  });

  it('is refused when it is cut short, of another game, or moves off the grid', () => {
    const whole = tathamSave(['L0,0-1,0']);
    const texts = [
      whole.slice(0, -4),
      whole.replace(/MOVE.*/, ''),
      tathamSave([], 1, 'Mines'),
      tathamSave(['C3,0']),
    ];
    expect(texts.flatMap(read)).toEqual([
      '9:1 bad-record',
      '7:12 missing-record',
      '2:12 other-game',
      '9:12 bad-move',
    ]);
  });
});
