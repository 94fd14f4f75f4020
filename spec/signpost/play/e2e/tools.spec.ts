import { click, hold, press, release } from '../../../e2e/support/input.ts';
import { tool } from '../../../e2e/support/program.ts';
import { openSignpost, SMALL, untilSaved } from '../../../e2e/support/signpost.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

describe("Signpost's tools", () => {
  it('step by Tab while a square is picked, and otherwise let the focus go', async () => {
    const game = await openSignpost([SMALL]);
    press('Return', 'shift+Tab');
    await untilMatch(() => game.board.description, /links; row 1, column 3/);
    press('Tab', 'x');
    await game.says(/^Ruled out the link from row 1, column 1 to row 1, column 2/);
    press('Tab', 'Return');
    await game.has('1 of 8');
    press('Tab');
    await until('the focus to leave', () => !game.board.is('focused'));
  });

  it('pick a square as the button goes down, and pencil with Shift or the middle button', async () => {
    const game = await openSignpost([SMALL]);
    const { x, y } = game.point([1, 1]);
    tool('xdotool', 'mousemove', x, y, 'mousedown', 1);
    await game.says(/2 are possible/).finally(() => tool('xdotool', 'mouseup', 1));
    click(game.point([1, 2]), 2);
    await game.says(/^Ruled out/);
    hold('Shift_L');
    click(game.point([1, 2]));
    release('Shift_L');
    await game.says(/^Erased the mark/);
    const { moves } = await untilSaved(game.state, ({ played }) => played === 2);
    expect(moves).toEqual(Array(2).fill({ kind: 'pencil', from: 6, to: 7 }));
  });
});
