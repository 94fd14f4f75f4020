import { Results } from '../../../../src/signpost/daily/core/results.ts';
import { describeUntimedRecord } from '../../../../src/signpost/daily/view/record-wording.ts';
import { NO_HELP } from '../../../../src/signpost/puzzle/core/help.ts';
import { puzzleOf } from '../../puzzles.ts';

const ID = '4x1:1ccc4a';
const gameWith = (help, daily) => ({ puzzle: puzzleOf(ID), help: { ...NO_HELP, ...help }, daily });

/** Makes results whose grading ends when `grade` is called. A win under a minute sets a record. */
function setUp() {
  const seen = { wins: [], records: [], kept: [] };
  const jobs = [];
  const results = new Results(
    { withLevel: (_, use) => jobs.push(use), keepOnly: (games) => seen.kept.push([...games]) },
    (win) => (seen.wins.push(win) && win.seconds < 60 ? { win, previous: 60 } : null),
  );
  const win = (game, seconds) => results.addWin(game, seconds, (record) => seen.records.push(record));
  return { ...seen, results, win, grade: (level) => jobs.splice(0).map((use) => use(level)) };
}

describe('Results', () => {
  it('store a win once its level is known, and grade it until then', () => {
    const { results, win, grade, wins, kept } = setUp();
    const game = gameWith({}, '2026-03-01');
    win(game, 70);
    results.gradeOnlyWins();
    expect(wins).toEqual([]);
    grade('hard');
    results.gradeOnlyWins();
    expect(wins).toEqual([
      { id: ID, width: 4, height: 1, level: 'hard', seconds: 70, helped: false, daily: '2026-03-01' },
    ]);
    expect(kept).toEqual([[game], []]);
  });

  it('count hints, checks and Solve as help', () => {
    const { win, grade, wins } = setUp();
    for (const help of ['hints', 'checks', 'solves']) win(gameWith({ [help]: 1 }), 70);
    win(gameWith({}), 70);
    grade(null);
    expect(wins.map(({ helped }) => helped)).toEqual([true, true, true, false]);
  });

  it('report only records, which have no figures with no clock', () => {
    const { win, grade, records } = setUp();
    win(gameWith({}), 70);
    win(gameWith({}), 50);
    grade('easy');
    expect(records.map(describeUntimedRecord)).toEqual(['A new record!']);
  });
});
