import { press } from '../../../e2e/support/input.ts';
import { openSignpost, SMALL } from '../../../e2e/support/signpost.ts';
import { until } from '../../../e2e/support/wait.ts';

/** A puzzle whose first hints are single choices, and whose later ones are trials. */
const HARD = '5x5:1eccf14gedcdgaaehgcebggbbcc25a';
const HINTS_BEFORE_TRIAL = 7;

describe('A hint', () => {
  it('says where to look, then why, and then makes the link', async () => {
    const game = await openSignpost([SMALL]);
    press('h');
    await game.says('Where to look');
    press('h');
    await game.says(/lead to \S+ \(row \d, column \d\)/);
    await game.has('0 of 8');
    press('h');
    await game.has('1 of 8');
    press('h');
    await game.says('Where to look');
    press('Escape');
    await until('the card to go', () => !game.window.labels.includes('Where to look'));
  });

  it('loses no key while it loads, and steps through a trial by key and button', async () => {
    const game = await openSignpost([HARD]);
    press(...Array(3 * HINTS_BEFORE_TRIAL + 2).fill('h'), 'period');
    await game.says('Suppose');
    (await game.find('Step on (full stop)')).activate();
    await game.says(/^Link 1 of \d/);
    press('comma', 'comma', 'comma');
    await game.says('Dead end');
    press('h');
    await game.says(/^Ruled out/);
  });
});
