import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { applyIntent, MAX_PLAYERS, shownPlayer, startMatch } from '../../../../src/snake/board/core/match.ts';
import { hasWon, move, newPawn, rollDie } from '../../../../src/snake/board/core/pawn.ts';
import { arbitraryBoard, boardOf } from '../../arbitrary-board.ts';
import { cheat, play } from '../../play-match.ts';

const ROLL = { kind: 'roll' };
const RESTART = { kind: 'restart' };
const CHANGE_BOARD = { kind: 'change-board', game: plainGame(boardOf(4, [2, 11])), name: 'other' };

const squaresOf = ({ players }) => players.map(({ pawn }) => pawn.square);
const summaryOf = (events) => events.map(({ kind, seat }) => (kind === 'started' ? kind : `${kind} ${seat}`));
const anyMove = fc.oneof(fc.constant(ROLL), fc.integer({ min: 1, max: 9 }).map(cheat));

describe('A match', () => {
  it('starts with everyone off the board, and the first seat to move', () => {
    const { match, events } = play(boardOf(10), 3, []);
    expect([squaresOf(match), match.turn, match.winner]).toEqual([[0, 0, 0], 0, null]);
    expect(events).toEqual([{ kind: 'started' }]);
  });

  it('refuses a number of players that it cannot seat', () => {
    for (const playerCount of [0, 1.5, MAX_PLAYERS + 1])
      expect(() => startMatch({ game: plainGame(boardOf(3)), name: '', playerCount })).toThrowError(
        RangeError,
      );
  });

  it('passes the turn round, and shows the player who moved last', () => {
    const { match, events } = play(boardOf(10), 3, [1, 2, 3, 4, 4].map(cheat));
    expect(summaryOf(events)).toEqual(['started', 'moved 0', 'moved 1', 'moved 2', 'moved 0', 'moved 1']);
    expect([squaresOf(match), match.turn, shownPlayer(match).pawn.square]).toEqual([[5, 6, 3], 2, 6]);
  });

  it('reports the route of a move', () => {
    const { events } = play(boardOf(10, [4, 14]), 1, [cheat(4)]);
    expect(events[1].player.pawn.route).toEqual({
      roll: 4,
      from: 0,
      steps: [1, 2, 3, 4],
      landing: 4,
      jump: { from: 4, to: 14 },
    });
  });

  it('ends at the first win, which is reported after its move', () => {
    const { match, events } = play(boardOf(3), 2, [8, 9].map(cheat));
    expect(summaryOf(events)).toEqual(['started', 'moved 0', 'moved 1', 'won 1']);
    expect([match.winner, events.at(-1).player]).toEqual([1, match.players[1]]);
  });

  it('ignores every intent once it is won, and rolls no die', () => {
    const { match } = play(boardOf(1), 2, [ROLL]);
    const dice = jasmine.createSpy('dice');
    for (const intent of [ROLL, cheat(1), RESTART, CHANGE_BOARD])
      expect(applyIntent(match, intent, dice)).toEqual({ match, events: [] });
    expect(dice).not.toHaveBeenCalled();
  });

  it('restarts as it began', () => {
    const { match, events } = play(boardOf(10), 3, [ROLL, cheat(2), RESTART]);
    expect(match).toEqual(play(boardOf(10), 3, []).match);
    expect(events.at(-1)).toEqual({ kind: 'started' });
  });

  it('starts again on another board with the same players', () => {
    const { match } = play(boardOf(10), 2, [cheat(5), CHANGE_BOARD, cheat(2)]);
    expect([squaresOf(match), match.setup.name, match.fewest[0]]).toEqual([[11, 0], 'other', 2]);
  });

  it("keeps each player's tally apart", () => {
    const { match } = play(boardOf(10), 2, [ROLL, cheat(3), ROLL], () => 5);
    expect(match.players.map(({ tally }) => [tally.cheated, tally.log.length])).toEqual([
      [false, 2],
      [true, 1],
    ]);
  });

  it('uses one throw for each roll, and none for a cheat or a restart', () => {
    const { events } = play(boardOf(20), 1, [ROLL, cheat(9), ROLL, RESTART, ROLL, ROLL], seededRandom(5));
    const dice = seededRandom(5);
    const [first, ...rest] = Array.from({ length: 4 }, () => rollDie(dice));
    expect(events.flatMap(({ player }) => player?.pawn.route.roll ?? [])).toEqual([first, 9, ...rest]);
  });

  it('gives each player the game that they would have alone, and has one winner at most', () => {
    const counts = fc.integer({ min: 1, max: MAX_PLAYERS });
    const moves = fc.array(anyMove, { maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(arbitraryBoard(7), counts, moves, (board, count, intents) => {
        const { match, events } = play(board, count, intents);
        const rolls = events
          .filter(({ kind }) => kind === 'moved')
          .map(({ player }) => player.pawn.route.roll);
        match.players.forEach(({ pawn }, seat) => {
          const own = rolls.filter((_, index) => index % count === seat);
          throwUnless(pawn).toEqual(
            own.reduce((alone, roll) => move(alone, roll), newPawn(plainGame(board))),
          );
          throwUnless(hasWon(pawn)).toBe(match.winner === seat);
        });
        const wins = events.filter(({ kind }) => kind === 'won');
        throwUnless(wins).toEqual(match.winner === null ? [] : [events.at(-1)]);
        if (match.winner === null) throwUnless(rolls.length).toBe(intents.length);
      }),
    );
  });
});
