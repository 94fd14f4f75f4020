import {
  computerHoldsUpPerson,
  computerIsDue,
  decidePress,
} from '../../../../src/snake/family/core/controls.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { playFamily, setupOf } from '../../play-family.ts';

const play = (seats, intents, rules) => playFamily(setupOf(boardOf(3), seats, rules), intents);
const after = (...game) => play(...game).family;
const press = (family, showing) =>
  decidePress(family, { before: null, slip: false, waiting: false, ...showing })?.kind;

describe('The main button', () => {
  it('rolls for whoever is next, unless the press is a slip', () => {
    expect(press(after('A*', []))).toBe('roll');
    expect(press(after('A*', [1]))).toBe('computer-roll');
    expect(press(after('A*', []), { slip: true })).toBeUndefined();
  });

  it('hops during a count, however fast it is pressed', () => {
    expect(press(after('A', [3], { counting: true }), { slip: true })).toBe('step');
  });

  it('only ends the showing of a computer’s move, but rolls during a person’s', () => {
    expect(press(after('A*', [1, 'computer-roll']), { before: after('A*', [1]) })).toBe('skip-move');
    expect(press(after('AB', [1]), { before: after('AB', []) })).toBe('roll');
  });

  it('shows the results once the win has been seen', () => {
    const won = after('AB', [9]);
    expect(press(won)).toBe('show-results');
    expect(press(won, { before: after('AB', []) })).toBeUndefined();
    expect(press(won, { waiting: true })).toBeUndefined();
  });
});

describe('A computer', () => {
  it('rolls by itself in its turn, unless nobody can win', () => {
    const walled = boardOf(5, ...[10, 11, 12, 13, 14, 15].map((from) => [from, 5]));
    const stuck = playFamily(setupOf(walled, '*', { dice: [6] }), []).family;
    expect([after('A*', []), after('A*', [1]), stuck].map(computerIsDue)).toEqual([false, true, false]);
  });

  it('rolls before a real die only while a person is still on the way', () => {
    const games = [after('*A', []), after('A*', []), after('**', []), after('A**', [9, 'play-on'])];
    expect(games.map(computerHoldsUpPerson)).toEqual([true, false, false, false]);
  });
});
