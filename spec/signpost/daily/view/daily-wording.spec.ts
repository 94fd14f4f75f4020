import { describeDay, resultLine } from '../../../../src/signpost/daily/view/daily-wording.ts';
import { NO_HELP } from '../../../../src/signpost/puzzle/core/help.ts';

describe('the words for a daily', () => {
  it('say of a day all that the calendar shows', () => {
    expect(describeDay('2026-03-09', '2026-03-10', true)).toBe('Monday, 9 March 2026: 5×5 Easy, solved');
    expect(describeDay('2026-03-10', '2026-03-10', false)).toBe(
      'Tuesday, 10 March 2026: today, 6×6 Easy, not solved',
    );
    expect(describeDay('2026-12-27', '2026-03-10', false)).toBe(
      'Sunday, 27 December 2026: 9×9 Tricky, still to come',
    );
  });

  it('share the time, the help and the streak', () => {
    expect(resultLine('2026-03-13', 247, NO_HELP, 5)).toBe(
      'Signpost 2026-03-13 · 7×7 Tricky · ★ 4:07 · no hints · 5 days in a row',
    );
    expect(resultLine('2026-03-09', null, { ...NO_HELP, hints: 2, solves: 1 }, 1)).toBe(
      'Signpost 2026-03-09 · 5×5 Easy · ★ solved · 2 hints, 1 look at the solution',
    );
  });
});
