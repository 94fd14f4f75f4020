import { click, movePointer, press } from '../../../e2e/support/input.ts';
import { tool } from '../../../e2e/support/program.ts';
import { SCREEN, Screenshot } from '../../../e2e/support/screen.ts';
import { openSignpost, SMALL, untilSaved } from '../../../e2e/support/signpost.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

describe("Signpost's board", () => {
  it('takes the cursor to each edge, and keeps the focus', async () => {
    const game = await openSignpost([SMALL]);
    for (const [key, row, column] of [
      ['End', 1, 3],
      ['Page_Down', 3, 3],
      ['Home', 3, 1],
      ['Page_Up', 1, 1],
      ['ctrl+Right', 1, 3],
      ['ctrl+Down', 3, 3],
      ['ctrl+Left', 3, 1],
      ['ctrl+Up', 1, 1],
      ['ctrl+End', 3, 3],
      ['KP_Prior', 1, 3],
      ['KP_Next', 3, 3],
    ]) {
      press(key, key);
      await untilMatch(() => game.board.description, new RegExp(`links; row ${row}, column ${column}`));
      expect(game.board.is('focused')).withContext(key).toBeTrue();
    }
  });

  it('links the only partner on a double click, and previews a link under the pointer', async () => {
    const game = await openSignpost([SMALL]);
    const { x, y } = game.point([3, 2]);
    tool('xdotool', 'mousemove', x, y, 'click', '--repeat', 2, '--delay', 30, 1);
    await game.has('1 of 8');
    click(game.point([1, 1]));
    await game.says(/2 are possible/);
    const before = await Screenshot.still(game.board.extents);
    movePointer(game.point([1, 3]));
    await Screenshot.changed(game.board.extents, before);
  });

  it('keeps its zoom with the game', async () => {
    const game = await openSignpost([SMALL]);
    const fitted = game.board.extents.height;
    press('ctrl+plus');
    const zoomed = await until(
      'a larger board',
      () => game.board.extents.height,
      (height) => height > fitted,
    );
    await untilSaved(game.state, ({ zoom }) => zoom > 0);
    game.kill();
    expect((await openSignpost([], { state: game.state })).board.extents.height).toBe(zoomed);
  });

  it('fills the screen on F11, until an Escape that has no choice to clear', async () => {
    const game = await openSignpost([SMALL]);
    press('F11');
    await until('full screen', () => game.window.extents.width === SCREEN.width);
    press('Return', 'Escape');
    await game.says('Choice cleared.');
    expect(game.window.extents.width).toBe(SCREEN.width);
    press('Escape');
    await until('a window', () => game.window.extents.width < SCREEN.width);
  });

  it('is covered in a pause, which stops the clock and takes no move', async () => {
    const game = await openSignpost([SMALL]);
    press('Return', 'End', 'Return', 'F4');
    await game.says('Paused');
    expect(game.window.descendants.map(({ name }) => name)).not.toContain('Board');
    const clock = () => game.window.labels.find((label) => /^\d:\d\d$/.test(label));
    const [time, since] = [clock(), Date.now()];
    press('u', 'h', 'ctrl+r', 'ctrl+p');
    await until('more than a tick of the clock', () => Date.now() - since > 1200);
    expect([clock(), game.dialogs]).toEqual([time, []]);
    press('space');
    await until('the clock to go on', () => clock() !== time);
    expect([game.board.is('focused'), game.board.description]).toEqual([
      true,
      jasmine.stringMatching(/^1 of 8/),
    ]);
  });
});
