import { describeDay, describeWeek, resultLine } from '../../../../src/signpost/daily/view/daily-wording.ts';
import { formatLink } from '../../../../src/signpost/puzzle/core/formats/link.ts';
import { NO_HELP } from '../../../../src/signpost/puzzle/core/help.ts';
import { puzzleOf } from '../../puzzles.ts';

const SOLVED = ['2026-03-08', '2026-03-09', '2026-03-12', '2026-03-13'];
const STANDING = { today: '2026-03-13', solved: new Set(SOLVED), begun: new Set([...SOLVED, '2026-03-10']) };

describe('the words for a daily', () => {
  it('say of a day all that the calendar shows', () => {
    expect(['03-10', '03-11', '03-13', '12-27'].map((day) => describeDay(`2026-${day}`, STANDING))).toEqual([
      'Tuesday, 10 March 2026: 6×6 Easy, begun',
      'Wednesday, 11 March 2026: 6×6 Medium, not solved',
      'Friday, 13 March 2026: today, 7×7 Tricky, solved',
      'Sunday, 27 December 2026: 9×9 Tricky, still to come',
    ]);
  });

  it('read out the streak and the week so far', () => {
    expect(describeWeek(STANDING)).toBe(
      'Daily streak: 2 days. This week: Monday solved, Tuesday begun, Wednesday not solved, Thursday solved, Friday solved.',
    );
  });

  it('share the time, the help, today’s streak and a link, in one form for every game', () => {
    const game = { puzzle: puzzleOf('4x1:1ccc4a'), level: 'easy', help: NO_HELP };
    const helped = { ...game, daily: '2026-03-09', help: { ...NO_HELP, hints: 2, solves: 1 } };
    expect([
      resultLine({ ...game, daily: '2026-03-13' }, 247, STANDING),
      resultLine(helped, null, STANDING),
      resultLine(game, 9, STANDING),
    ]).toEqual(
      [
        'Signpost 2026-03-13 · 4×1 Easy · ★ 4:07 · without help · 2 days in a row',
        'Signpost 2026-03-09 · 4×1 Easy · ★ solved · 2 hints, 1 look at the solution',
        'Signpost · 4×1 Easy · ★ 0:09 · without help',
      ].map((words) => `${words} · ${formatLink(game.puzzle)}`),
    );
  });
});
