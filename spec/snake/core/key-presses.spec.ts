import { answersWin, HeldKeys } from '../../../src/snake/core/key-presses.ts';

describe('A key press', () => {
  it('is a repeat only while that same key is held', () => {
    const keys = new HeldKeys();
    expect([keys.press(36, 0), keys.press(36, 660), keys.press(65, 670)]).toEqual([false, true, false]);
    keys.release(36);
    expect([keys.press(36, 700), keys.press(65, 700)]).toEqual([false, true]);
  });

  it('is fresh after a long gap, since the release may have gone to another program', () => {
    const keys = new HeldKeys();
    expect([0, 1199, 2398, 3598].map((time) => keys.press(36, time))).toEqual([false, true, true, false]);
  });

  it('answers the win dialog only if it is fresh, and not within 0.4 s of the win', () => {
    expect([answersWin(false, 399), answersWin(false, 400), answersWin(true, 9000)]).toEqual([
      false,
      true,
      false,
    ]);
  });
});
