import { Play } from '../../../../src/signpost/play/core/play.ts';
import { freshRecord } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { Grader } from '../../../../src/signpost/window/ui/grader.ts';
import { puzzleOf } from '../../puzzles.ts';

const trickyGame = (level = null) => new Play(freshRecord(puzzleOf('4x4:1ceeedecfabahagb16a'), level));

describe('The grader', () => {
  it('goes on with a game that is kept while another starts', async () => {
    const [grader, won] = [new Grader(), trickyGame()];
    const level = new Promise((resolve) => grader.withLevel(won, resolve));
    grader.keepOnly(new Set([won]));
    grader.withLevel(trickyGame(), () => {});
    expect(await level).toBe('tricky');
  });

  it('finishes the games that are kept at once when asked, and drops the others', () => {
    const [grader, won, left] = [new Grader(), trickyGame(), trickyGame()];
    const heard = [];
    for (const play of [left, won]) grader.withLevel(play, (level) => heard.push([play === won, level]));
    grader.keepOnly(new Set([won]));
    grader.finish();
    expect(heard).toEqual([[true, 'tricky']]);
  });

  it('gives a game from elsewhere a level for its save', () => {
    const [grader, play] = [new Grader(), trickyGame()];
    grader.withLevel(play, () => {});
    grader.finish();
    expect(play.toSave(0).level).toBe('tricky');
  });

  it('corrects a game that was saved as hard', () => {
    const [grader, play] = [new Grader(), trickyGame('hard')];
    grader.withLevel(play, () => {});
    grader.finish();
    expect([grader.levelOf(play), play.level]).toEqual(['tricky', 'tricky']);
  });
});
