import { answersWin } from '../../../../src/snake/board/core/key-presses.ts';

describe('A key press answers the win dialog', () => {
  it('only after the keys have been still for a second and a half', () => {
    expect([30, 1499, 1500].map((still) => answersWin(still, 60_000))).toEqual([false, false, true]);
  });

  it('only once the player can have seen it', () => {
    expect([0, 399, 400].map((shown) => answersWin(60_000, shown))).toEqual([false, false, true]);
  });
});
