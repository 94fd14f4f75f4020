import { press } from '../../../e2e/support/input.ts';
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

  it('pick a square as the button goes down', async () => {
    const game = await openSignpost([SMALL]);
    const { x, y } = game.point([1, 1]);
    tool('xdotool', 'mousemove', x, y, 'mousedown', 1);
    await game.says(/2 are possible/).finally(() => tool('xdotool', 'mouseup', 1));
    game.drag([1, 1], [1, 2]);
    const { moves } = await untilSaved(game.state, ({ played }) => played === 1);
    expect(moves).toEqual([{ kind: 'link', from: 6, to: 7 }]);
  });
});
