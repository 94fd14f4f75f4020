import { press } from '../../../e2e/support/input.ts';
import { openSignpost, SMALL } from '../../../e2e/support/signpost.ts';
import { until } from '../../../e2e/support/wait.ts';

/** A puzzle whose first hints are single choices, and whose later ones are trials. */
const TRICKY = '7x7:1cceef23egbddcgfa8dhagffhbb13aabehcdhg25e45gfaecbbhgchbgch49a';
const HINTS_BEFORE_TRIAL = 17;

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
    const game = await openSignpost([TRICKY]);
    press(...Array(3 * HINTS_BEFORE_TRIAL + 2).fill('h'));
    await game.says(/^Suppose/);
    (await game.find('Step on (full stop)')).activate();
    await game.says(/^Link 1 of \d/);
    press('comma', 'comma');
    await game.says('Dead end');
    press('h');
    await game.says(/^Ruled out/);
  });

  it('shows unasked what is to blame in a puzzle with no solution', async () => {
    await (await openSignpost(['2x2:1ega4a'])).says(/Dead end: .*row \d, column \d/);
  });
});
