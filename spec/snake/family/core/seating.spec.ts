import {
  addPlayer,
  changePlayer,
  newPlayers,
  removePlayer,
} from '../../../../src/snake/family/core/seating.ts';

const pawnsOf = (players) => players.map(({ pawn }) => pawn);

describe('Seating the players', () => {
  it('gives a newcomer the first free pawn', () => {
    expect(pawnsOf(addPlayer(removePlayer(newPlayers(4), 1)))).toEqual([0, 2, 3, 1]);
  });

  it('keeps from one to six players', () => {
    expect(addPlayer(newPlayers(6))).toEqual(newPlayers(6));
    expect(removePlayer(newPlayers(1), 0)).toEqual([
      { name: '', pawn: 0, computer: false, counts: false, team: false },
    ]);
  });

  it('swaps a pawn that is taken, and changes nobody else otherwise', () => {
    expect(pawnsOf(changePlayer(newPlayers(3), 0, { pawn: 2 }))).toEqual([2, 1, 0]);
    expect(pawnsOf(changePlayer(newPlayers(3), 0, { pawn: 5 }))).toEqual([5, 1, 2]);
    expect(changePlayer(newPlayers(2), 1, { name: 'Ida', computer: true })).toEqual([
      { name: '', pawn: 0, computer: false, counts: false, team: false },
      { name: 'Ida', pawn: 1, computer: true, counts: false, team: false },
    ]);
  });
});

describe('the computer', () => {
  it('neither counts nor is a team', () => {
    const team = changePlayer(newPlayers(1), 0, { team: true, counts: true });
    const computer = changePlayer(team, 0, { computer: true });
    expect(computer[0]).toEqual({ ...newPlayers(1)[0], computer: true });
    expect(changePlayer(computer, 0, { counts: true })[0].computer).toBeFalse();
  });
});
