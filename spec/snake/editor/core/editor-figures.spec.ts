import { finish } from '../../../../src/common/core/task.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { heatMapOf } from '../../../../src/snake/board/core/heat-map.ts';
import { formatVisits } from '../../../../src/snake/board/view/wording/odds-wording.ts';
import { figuresOf } from '../../../../src/snake/editor/core/figures.ts';
import { describeLength, describeMinutes } from '../../../../src/snake/editor/view/editor-figures-wording.ts';
import { boardOf } from '../../arbitrary-board.ts';

const WALL = boardOf(4, ...[5, 6, 7, 8, 9, 10].map((from) => [from, 1]));

/** Gives all the words of a board's figures. */
function wordsFor(board, players, rule) {
  const figures = finish(figuresOf(plainGame(board, { finish: rule }), players));
  return [describeLength(figures), describeMinutes(figures)];
}

describe('The editor’s figures', () => {
  // On a board of one square with an exact finish, each turn wins with one chance in six.
  it('count one player’s moves, and a group’s rounds and turns', () => {
    const minute = 'About 1 minute';
    expect(wordsFor(boardOf(1), 1, 'exact')).toEqual(['Mean: 6 moves\nShortest game: 1 move', minute]);
    expect(wordsFor(boardOf(1), 2, 'exact')).toEqual([
      'Mean: 3.3 rounds, 6 turns\n9 in 10 games end by round 7',
      minute,
    ]);
  });

  it('plot a group’s rounds', () => {
    const { lengths } = finish(figuresOf(plainGame(boardOf(1), { finish: 'exact' }), 2));
    expect(lengths.curve[1]).toBeCloseTo(11 / 36, 12);
  });

  it('give no minutes for a game that may never end', () => {
    expect(wordsFor(WALL, 3, 'pass')).toEqual([
      'Mean: may never end\nChance that a pawn finishes: 0%',
      'It may never end',
    ]);
  });
});

describe('A heat map', () => {
  it('follows the finish rule, and counts all players', () => {
    const visitsOfOne = (players, rule) =>
      finish(heatMapOf(plainGame(boardOf(2), { players, finish: rule }), { players, finish: rule }, 1e6))
        .visits[1];
    expect(visitsOfOne(1, 'pass')).toBeCloseTo(1 / 6, 12);
    // The pawn reaches square 1 in one game of four, and then half of its rolls leave it there.
    expect(visitsOfOne(1, 'exact')).toBeCloseTo(1 / 2, 12);
    // The second player has a first turn unless the first has won at once, as in half of all games.
    expect(visitsOfOne(2, 'pass')).toBeCloseTo(1 / 4, 12);
  });

  it('is cut short only where a game may never end', () => {
    const maps = [boardOf(4), WALL].map((board) =>
      finish(
        heatMapOf(plainGame(board, { players: 1, finish: 'pass' }), { players: 1, finish: 'pass' }, 1e4),
      ),
    );
    expect(maps.map(({ cutShort }) => cutShort)).toEqual([false, true]);
    expect(maps[1].visits.every(Number.isFinite)).toBeTrue();
  });

  it('has its numbers written to two digits', () => {
    expect([0, 0.0123, 0.456, 1.26, 345.6].map(formatVisits)).toEqual(['0', '0.012', '0.46', '1.3', '346']);
  });
});
