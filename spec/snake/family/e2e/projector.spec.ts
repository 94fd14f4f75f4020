import { App } from '../../../e2e/support/app.ts';
import { projectPath, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { press } from '../../../e2e/support/input.ts';
import { expectToFit, SCREEN } from '../../../e2e/support/screen.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

/** A little more than the keys must be still before they answer the results. */
const STILL_MS = 1700;

/** Opens the set-up page on a game that the first roll wins, once its question is answered. */
function openQuiz() {
  const squares = { 4: { text: 'Who moos?', answer: 'The cow' } };
  const game = { format: 'snake-game', version: 1, columns: 2, rows: 2, squares, rules: { dice: [6, 6] } };
  const path = writeFile(`${tempFolder()}/quiz.snakegame`, JSON.stringify(game));
  const env = { XDG_STATE_HOME: tempFolder() };
  return App.open([projectPath('bin/snake-board'), 'play', path, '--seed', '1'], { env });
}

describe('a family game on a projector', () => {
  it('fills the screen for F11, without the list of players, until Escape', async () => {
    const app = await openQuiz();
    press('space');
    await untilMatch(() => app.window.labels, 'Heart');
    const { width } = app.window.extents;
    press('F11');
    await until('the list to go', () => !app.window.labels.includes('Heart'));
    await until('full screen', () => app.window.extents.width === SCREEN.width);
    await expectToFit(app.window);
    press('Escape');
    await until('the old width', () => app.window.extents.width === width);
    await untilMatch(() => app.window.labels, 'Heart');
  });

  it('names the rules in play in its help', async () => {
    const app = await openQuiz();
    press('space');
    await untilMatch(() => app.window.labels, 'Your turn, Ball');
    press('F1');
    await expectToFit(
      await app.dialog(/^This game: Any high enough roll wins · rolls of 1 to 6 plus 1 to 6$/),
    );
  });

  for (const key of ['space', 'Next'])
    it(`runs from the set-up through a question to the rematch with the key ${key} alone`, async () => {
      const app = await openQuiz();
      for (const shown of ['Your turn, Ball', /^Who moos\?$/, /The cow/]) {
        press(key);
        await untilMatch(() => app.window.labels, shown);
      }
      press(key);
      await app.dialog(/^Ball wins!$/);
      let lastPress = Date.now();
      await until('the rematch', () => {
        if (app.window.labels.includes('Your turn, Heart')) return true;
        if (Date.now() - lastPress < STILL_MS) return false;
        press(key);
        lastPress = Date.now();
        return false;
      });
    });
});
