import { click, press, type } from '../../../e2e/support/input.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { openSignpost, SMALL, SMALL_PATH, walk } from '../../../e2e/support/signpost.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

describe('Signpost by pointer', () => {
  it('is solved by drags, right-drags and pairs of clicks', async () => {
    const game = await openSignpost([SMALL]);
    await game.has('0 of 8');
    SMALL_PATH.slice(1).forEach((to, index) => {
      const from = SMALL_PATH[index];
      if (index % 3 === 0) game.drag(from, to);
      else if (index % 3 === 1) game.drag(to, from, 3);
      else for (const square of [from, to]) click(game.point(square));
    });
    await game.has('8 of 8');
    await game.says(/^Time \d:\d\d\. No help taken/);
  });

  it('replaces a link as one step, says why it refuses one, and unlinks off the board', async () => {
    const game = await openSignpost([SMALL]);
    game.drag([1, 1], [1, 2]);
    game.drag([1, 1], [1, 3]);
    game.drag([1, 1], [3, 1]);
    await game.says(/does not point/);
    press('ctrl+z', 'Up', 'Up');
    await untilMatch(
      () => game.board.description,
      /^1 of 8 links; row 1, column 1: given 1, arrow east, leads to row 1, column 2/,
    );
    game.drag([1, 2], [0, 2]);
    await game.has('0 of 8');
  });
});

describe('Signpost by keyboard', () => {
  it('keeps the focus on the board, clears a choice, unlinks, solves and restarts', async () => {
    const game = await openSignpost([SMALL]);
    press('Up', 'Left', 'Return', 'Escape', 'Escape', 'Right', 'Right', 'Right', 'Right', 'Return');
    await game.says(/square after it: 2 are/);
    expect([game.board.is('focused'), game.board.description]).toEqual([
      true,
      jasmine.stringMatching(/^0 of 8 links; row 1, column 3/),
    ]);
    press('Down', 'Left', 'Return');
    await game.has('1 of 8');
    press('Delete');
    await game.has('0 of 8');
    press('Up', 'Left');
    walk(SMALL_PATH);
    await game.says('Solved!');
    press('ctrl+r');
    await game.has('0 of 8');
  });
});

describe('A dimmed square', () => {
  it('is linked by L, after words that name the link in the way', async () => {
    const game = await openSignpost([SMALL]);
    press('Return', 'Right', 'Right', 'Return', 'Left', 'Left', 'Return', 'Right');
    await game.says(
      'This would link 1 to 2. Press L to link here. That cuts the link from row 1, column 1 to row 1, column 3.',
    );
    press('l');
    await untilMatch(
      () => game.board.description,
      /^1 of 8 links; row 1, column 2: .*comes from row 1, column 1/,
    );
  });
});

describe('Advice', () => {
  it('comes from Check, Hint and Solve, and Solve shows no Solved card', async () => {
    const game = await openSignpost([SMALL]);
    press('Return', 'Right', 'Return', 'ctrl+k');
    await game.says(/^1 link is wrong/);
    press('ctrl+h', 'ctrl+h');
    await game.says(/row 1, column 2\) is wrong/);
    press('ctrl+h');
    await game.has('0 of 8');
    await game.solve();
    await game.says(/^This is the solution/);
    await game.has('8 of 8');
    expect(game.window.labels).not.toContain('Solved!');
  });

  for (const [id, warning] of [
    ['2x2:1aaa4a', /no solution: the arrow at row 1, column 1 leaves/],
    ['3x3:1ecfbdgcb9a', /several solutions/],
  ]) {
    it(`warns that ${id} has not just one solution`, async () => {
      await (await openSignpost([id])).says(warning);
    });
  }
});

describe('New Game', () => {
  it('makes the size asked for, and remembers it', async () => {
    const game = await openSignpost([SMALL]);
    press('ctrl+n');
    await expectToFit(await game.dialog(/Width/));
    type('6\t4');
    press('Return');
    await game.has('\\d+ of 23');
    await game.dialogsClosed();
    press('ctrl+r');
    await game.solve();
    await game.has('23 of 23');
    press('ctrl+n');
    await game.dialog(/Width/);
    press('Return');
    await game.has('1?\\d of 23');
  });

  it('leaves the game playable while it works, and can be cancelled', async () => {
    const game = await openSignpost([SMALL]);
    press('ctrl+n');
    await game.dialog(/Width/);
    type('50\t50\t');
    press('End');
    (await game.find('Start')).click();
    await game.dialogsClosed();
    const cancel = await game.find('Cancel');
    walk(SMALL_PATH.slice(0, 2));
    await game.has('1 of 8');
    cancel.click();
    await until('the bar to go', () => !cancel.is('showing'));
    await game.has('1 of 8');
  });
});

describe('On a 1024×600 screen', () => {
  it('the window, the help and the shortcuts fit', async () => {
    const game = await openSignpost([]);
    await expectToFit(game.window);
    for (const [key, words] of [
      ['F1', /How to play/],
      ['ctrl+F1', /Keyboard Shortcuts/],
    ]) {
      press(key);
      await expectToFit(await game.dialog(words));
      press('Escape');
      await game.dialogsClosed();
    }
  });

  it('the board can be zoomed, and fitted again', async () => {
    const game = await openSignpost([SMALL]);
    const { height } = game.board.extents;
    press('ctrl+plus');
    await until('a larger board', () => game.board.extents.height > height);
    press('ctrl+0');
    await until('the first size', () => game.board.extents.height === height);
    await expectToFit(game.window);
  });
});
