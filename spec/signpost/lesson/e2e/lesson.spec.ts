import { drag, press } from '../../../e2e/support/input.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { openSignpost, SMALL } from '../../../e2e/support/signpost.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

/** For each board, some keys and what the lesson then says. */
const WALK = [
  [
    ['Return Right Right Return', /^A fair try/],
    ['Left Left Return Right Right Right Return', /click the 2, then row 1, column 3\.$/],
    ['Return Left Return', /^That is a whole chain/],
  ],
  [['Return Tab Return Return Tab Return Return Tab Return Return Tab Return', /^Well done/]],
  [
    ['Left Left Return Return', /show a and a\+1/],
    ['Down Right Return Return Return Return Right Right Return Return', /^The letters turned/],
    ['Up Left Return Right Right Return', /^Lovely/],
  ],
  [
    ['Up Up Right space Tab Return space Tab Return', /^Your turn/],
    ['Right space Tab Return Up Right Right space Tab Return', /^No dots are left/],
  ],
  [
    ['Right Return Right Return Return Up Up Left Left Return', /^That is a bridge/],
    ['Right Right Right Return Left Left Return Return Down Down Right Right Return', /^Both bridges/],
  ],
  [
    ['Down Return Up Up Right Right Return Right Return Tab Return', /^A dead end! .*ow 3, column 3/],
    ['ctrl+z', /^Now you know/],
    ['Down Left Left Return Up Right Return Down Right Return Up Up Return', /^The rest is yours/],
    ['Right Return Down Left Return', /^You know all/],
  ],
];

/** Opens a game, and the lesson over it. */
async function openLesson() {
  const game = await openSignpost([SMALL]);
  press('F3');
  const lesson = await game.dialog(/1 of 6/);
  return { game, lesson, says: (pattern) => untilMatch(() => lesson.labels, pattern) };
}

describe("Signpost's lesson", () => {
  it('is played through by keyboard, and leaves the game as it was', async () => {
    const { game, lesson, says } = await openLesson();
    for (const [place, steps] of WALK.entries()) {
      await says(new RegExp(`^Board ${place + 1} of 6`));
      for (const [keys, words] of steps) {
        press(...keys.split(' '));
        await says(words);
      }
      await expectToFit(lesson);
      press('Return');
    }
    await game.dialogsClosed();
    expect(game.board.description).toMatch(/^0 of 8/);
  });

  it('can be skipped through, gone back in, dragged in and left, and blocks nothing', async () => {
    const { game, lesson, says } = await openLesson();
    press('alt+s');
    await says(/^Dragging/);
    press('alt+s');
    await says(/^Chains with letters/);
    press('alt+b');
    await says(/^Press on the 1/);
    const { x, y } = (await lesson.find('Board')).centre;
    drag([
      { x: x - 140, y: y - 70 },
      { x, y: y + 70 },
    ]);
    await says(/^Just so/);
    expect(lesson.is('modal')).toBeFalse();
    press('Return', 'Escape', 'Return', 'Return');
    await untilMatch(() => lesson.descendants.find(({ name }) => name === 'Board').description, /^2 of 5/);
    press('Escape');
    await game.dialogsClosed();
    press('F3');
    await until('the same board', () => game.dialogs[0]?.labels.includes('Board 2 of 6'));
  });
});
