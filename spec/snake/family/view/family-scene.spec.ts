import { applyFamilyIntent, startFamily } from '../../../../src/snake/family/core/update.ts';
import { sceneAtRest, sceneInMove } from '../../../../src/snake/family/view/family-scene.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { setupOf } from '../../play-family.ts';

const SETUP = {
  ...setupOf(boardOf(3, [2, 9]), 'A*'),
  players: [
    { name: 'Ann', pawn: 4, computer: false },
    { name: '', pawn: 0, computer: true },
  ],
};

/** Gives a new game, and the same game after a real die's roll. */
function firstRoll(roll, changes = {}) {
  const { family } = startFamily({ ...SETUP, ...changes });
  return [family, applyFamilyIntent(family, { kind: 'real-roll', face: roll }, null).family];
}

describe('The scene of a family game', () => {
  it('passes the banner to the next player once no pawn moves', () => {
    const { banner, headline, squares, roll } = sceneAtRest(firstRoll(3)[1]);
    expect(banner).toEqual({ pawn: 0, caption: 'Now playing', name: 'Ball' });
    expect([headline, squares, roll]).toEqual(['Ball is rolling…', [3, 0], null]);
  });

  it('shows a roll while its pawn moves, and a blank die for the next turn', () => {
    const [before, after] = firstRoll(3);
    const scenes = [sceneAtRest(before), sceneInMove(before, after, { kind: 'arrived' }), sceneAtRest(after)];
    expect(scenes.map(({ dice }) => dice)).toEqual([[null], [3], [null]]);
    expect(scenes.map(({ invitesRoll }) => invitesRoll)).toEqual([true, false, false]);
  });

  it('gives no win away while the pawn is on its way', () => {
    const [before, after] = firstRoll(2);
    const { banner, family, squares } = sceneInMove(before, after, { kind: 'step', count: 1, square: 1 });
    expect([banner.caption, family.places, squares]).toEqual(['Your turn', [], [1, 0]]);
    expect(sceneAtRest(after).banner).toEqual({ pawn: 4, caption: 'The winner', name: 'Ann' });
  });

  it('shows a roll that is still to be counted out', () => {
    const { banner, roll, counted } = sceneAtRest(
      firstRoll(3, { players: SETUP.players.map((player) => ({ ...player, counts: true })) })[1],
    );
    expect([banner.caption, roll, counted]).toEqual(['Move your pawn', 3, 0]);
  });
});
