import { parseResults } from '../../../../src/snake/analysis/core/results.ts';
import { playedBins } from '../../../../src/snake/analysis/view/histogram.ts';

/** Reads results, and lists the lengths in order or else the fault. */
function read(text) {
  const { ok, value, error } = parseResults(text);
  if (!ok) return `${error.kind} in line ${error.line}`;
  return value.counts.flatMap((count, length) => new Array(count).fill(length)).join(' ');
}

describe("A class's results", () => {
  for (const [text, expected] of Object.entries({
    '31 18 44, 18': '18 18 31 44',
    '\ufeffRounds\r\n31\r\n\r\n18.0\r\n': '18 31',
    'name;rounds\n"Zoë";31\nBen\t18': '18 31',
    'Zoë 31\nBen 18 20': 'unclear in line 2',
    'Group 1, 31': 'unclear in line 1',
    'game,rounds\n1,31\n2,18': 'unclear in line 2',
    'Red,31\nBlue,18\nTotal,49': 'unclear in line 3',
    'Max;31\nSummer;19\nMittelwert;25': 'unclear in line 3',
    '31\nClass average (rounds): 31': 'unclear in line 2',
    'Red,31,,Mean,31': 'unclear in line 1',
    'Rot;31\nØ;31': 'unclear in line 2',
    'Mean Machine,31\nSum Squad 18\nThe Average Joes\t20\nTotal Eclipse: 9': '9 18 20 31',
    'Table,Total\nRed,31': '31',
    '31\n18.5': 'not-length in line 2',
    '0': 'not-length in line 1',
    '-3': 'not-length in line 1',
    '100001': 'not-length in line 1',
  })) {
    it(`${JSON.stringify(text)} are ${expected}`, () => expect(read(text)).toBe(expected));
  }
});

describe('Played games', () => {
  const curve = Array.from({ length: 125 }, (_, length) => (length < 7 ? 0 : 1 / 118));
  const thirty = Array.from({ length: 30 }, (_, game) => 8 + 3 * game).join(' ');

  it('fall in a few wide bins when they are few', () => {
    const bins = playedBins(curve, parseResults(thirty).value, 160);
    expect(bins.length).toBe(7);
    expect(bins.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  });

  it('count a game that is shorter than the dice allow', () => {
    expect(playedBins(curve, parseResults('2').value, 160)[0]).toEqual(
      jasmine.objectContaining({ first: 2, chance: 1 }),
    );
  });

  it('get a bin for each length when they are very many', () => {
    expect(playedBins(curve, { games: 1e6, counts: curve.map((chance) => chance * 1e6) }, 160).length).toBe(
      118,
    );
  });
});
