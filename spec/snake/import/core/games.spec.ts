import { outcomeOf } from './outcome.ts';

/** Writes a 3×3 board with one tile. */
const withTile = (tile) => `{"side": 3, "tiles": [\n${JSON.stringify(tile)}]}`;
/** Writes a list of plain tiles. */
const tiles = (count) => JSON.stringify(Array.from({ length: count }, (_, index) => ({ id: index + 1 })));

describe('Importing a game', () => {
  for (const [name, [text, expected, side]] of Object.entries({
    'takes named columns and rows': ['{"rows": 9, "columns": 10, "ladders": [[3, 88]]}', '10x9 3 88'],
    'takes the columns first in a size': ['8x5\nL 3 22', '8x5 3 22'],
    'takes an oblong matrix': ['-1 -1\n-1 5\n-1 -1', '2x3 3 5'],
    'takes a spreadsheet’s size': ['Size,7,9\nFrom,To\n3,22', '7x9 3 22'],
    'works the rows out from the count': ['columns: 9\nsquares: 90\nladder 3 88', '9x10 3 88'],
    'lays a count of tiles out compactly': [`{"tiles": ${tiles(90)}}`, '10x9'],
    'refuses a count that makes only a strip': [`{"tiles": ${tiles(31)}}`, 'not-square-count in line 1'],
    'refuses a count that is not the grid’s': [
      'rows=4\ncolumns=5\nsquares=30\nL 3 9',
      'other-shape in line 3',
    ],
    'refuses too many columns': ['rows=4\ncolumns=101\nL 3 9', 'bad-side in line 2'],
    'refuses a square past an oblong': ['rows=4\ncolumns=5\nL 3 21', 'off-board in line 3'],
    'refuses a side for an oblong': ['rows=4\ncolumns=5\nL 3 9', 'not-square in line 2', 5],
    'takes a first pair as the size': ['6 4\n2 14\n15 5', '6x4 2 14 15 5'],
    'refuses such a pair under a title': ['Mine\n6 4\n2 14', 'shape-or-jump in line 2'],
    'reads a missed turn': [withTile({ id: 4, action: { type: 'LoseATurnAction', turns: 1 } }), '3 miss@4'],
    'reads a second roll': [withTile({ id: 4, type: 'roll_again' }), '3 again@4'],
    'reads a flag': [withTile({ id: 4, skipTurn: true }), '3 miss@4'],
    'refuses two missed turns': [
      withTile({ id: 4, action: { type: 'SkipTurn', turns: 2 } }),
      'action in line 2',
    ],
    'refuses missed turns with no action': [withTile({ id: 4, turns: 2 }), 'not-jump in line 2'],
    'refuses an action that has no rule': [withTile({ id: 4, action: 'SwapPlaces' }), 'action in line 2'],
    'refuses an action on the goal': [withTile({ id: 9, action: 'skip' }), 'action-on-goal in line 2'],
    'refuses an action off the board': [withTile({ id: 10, action: 'skip' }), 'off-board in line 2'],
  })) {
    it(name, () => expect(outcomeOf(text, side)).toBe(expected));
  }
});
