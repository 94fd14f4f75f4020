import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { applyIntent, shownPlayer, startMatch } from '../../../../src/snake/board/core/match.ts';
import { boardContent, isNewBest, standingOf } from '../../../../src/snake/solitaire/core/best-games.ts';

const LADDER = { from: 2, to: 7 };
const SNAKE = { from: 8, to: 1 };
const BOARD = { columns: 3, rows: 3, jumps: [LADDER, SNAKE] };

/** Gives the player after some rolls of the die, or after the same moves by cheat keys. */
function playerAfter(rolls, kind = 'roll') {
  let { match } = startMatch({ game: plainGame(BOARD), name: '', playerCount: 1 });
  for (const steps of rolls) ({ match } = applyIntent(match, { kind, steps }, () => steps));
  return shownPlayer(match);
}

describe('A won game', () => {
  it('knows the ladders and snakes that it met', () => {
    expect(playerAfter([2, 1, 1, 2]).tally).toEqual(jasmine.objectContaining({ ladders: 2, snakes: 1 }));
  });

  it('is the new best only if it is the first or the shortest', () => {
    const standings = [undefined, 3, 2, 1].map((best) => standingOf(playerAfter([2, 2]), best));
    expect(standings.map(({ kind }) => kind)).toEqual(['first', 'better', 'equal', 'worse']);
    expect(standings.map(isNewBest)).toEqual([true, true, false, false]);
  });

  it('is never the best after a cheat', () => {
    for (const best of [undefined, 9])
      expect(isNewBest(standingOf(playerAfter([2, 2], 'cheat'), best))).toBeFalse();
  });

  it('is filed under the side and the jumps, in any order', () => {
    expect(boardContent({ columns: 3, rows: 3, jumps: [SNAKE, LADDER] })).toBe('3\n2 7\n8 1\n');
  });
});
