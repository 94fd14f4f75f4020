import GLib from 'gi://GLib';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { parseGame } from '../../../../src/snake/board/core/game-file.ts';
import { decidePress } from '../../../../src/snake/family/core/controls.ts';
import { newPlayers } from '../../../../src/snake/family/core/seating.ts';
import { applyFamilyIntent, startFamily } from '../../../../src/snake/family/core/update.ts';
import { listFolder, projectPath, readText, tempFile, tempFolder } from '../../../e2e/support/files.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { run, tool } from '../../../e2e/support/program.ts';

const WORKSHOP = projectPath('bin/snake-board');
const CLASSIC = projectPath('data/boards/classic.txt');
const HOSTILE = '</script><b>& Zoë <!-- $& "x"';

/** Writes a game file of 4 by 3 squares, changed as asked. */
function gameFile(changes) {
  const game = { format: 'snake-game', version: 1, columns: 4, rows: 3, jumps: [], ...changes };
  return tempFile('x.snakegame', JSON.stringify(game));
}

/** A game with a die that always shows 1, and these squares. */
function walk(squares, changes = {}) {
  return gameFile({ rules: { dice: [1] }, squares, ...changes });
}

/** Writes a game as a page, and returns its path. */
async function pageOf(game, flags = [], env = {}) {
  const file = `${tempFolder()}/game.html`;
  expect(await run([WORKSHOP, 'render', game, ...flags, '-o', file], { env })).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  return file;
}

/** Opens a page in Chromium. `look` runs in Node, so it can use nothing from this file. */
function visit(address, look, options = {}) {
  const context = JSON.stringify({ reducedMotion: 'reduce', ...options });
  return JSON.parse(tool('node', 'spec/snake/web/e2e/browser.mjs', `file://${address}`, context, look));
}

/** Presses the main button until somebody has won, and lists the squares that are spoken after each press. */
async function playThrough(page) {
  await page.getByRole('button', { name: 'New Game' }).click();
  await page.getByRole('combobox').selectOption('3');
  await page.getByRole('button', { name: 'Start' }).click();
  const places = [];
  while ((await page.locator('main .main').textContent()) !== 'Play Again') {
    await page.keyboard.press('Space');
    const spoken = await page.getByRole('status').textContent();
    places.push([...spoken.matchAll(/: square (\d+)/g)].map(([, square]) => Number(square)));
  }
  await page.getByRole('button', { name: 'Play Again' }).click();
  return { places, again: await page.getByRole('status').textContent() };
}

/** The same presses, in the core. */
function playInCore(file, seed) {
  const game = parseGame(readText(file)).value;
  const dice = seededRandom(seed);
  let { family } = startFamily({ game, rules: game.rules, players: newPlayers(3) });
  const places = [];
  while (family.match.winner === null) {
    const intent = decidePress(family, { before: null, slip: false, waiting: false });
    ({ family } = applyFamilyIntent(family, intent, dice));
    places.push(family.match.players.map(({ pawn }) => pawn.square));
  }
  return places;
}

describe('a game as a web page', () => {
  for (const name of ['family-classic', 'good-habits'])
    it(`plays a whole seeded game of ${name} as the core does, and starts again`, async () => {
      const game = projectPath(`data/games/${name}.snakegame`);
      const { seen, logged } = visit(`${await pageOf(game)}#seed=7`, playThrough);
      expect(seen.places.length).toBeGreaterThan(10);
      expect(seen.places).toEqual(playInCore(game, 7));
      expect(seen.again).toContain('Ball: square 0, Heart: square 0, Star: square 0');
      expect(logged).toEqual([]);
    });

  it('asks the network for nothing, and its policy refuses a script that tries', async () => {
    const file = await pageOf(projectPath('data/games/first-words.snakegame'));
    const { seen, requests } = visit(file, async (page) => {
      for (let press = 0; press < 12; press++) await page.keyboard.press('Space');
      return page.evaluate(async () => {
        const refused = new Promise((resolve) =>
          document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)),
        );
        const outcome = await fetch('data:,').catch(() => refused);
        return [String(outcome), document.querySelector('[http-equiv]').content];
      });
    });
    expect(requests.filter((address) => !address.startsWith('data:'))).toEqual([`file://${file}`]);
    expect(seen).toEqual(['connect-src', jasmine.stringMatching(/^default-src 'none'; img-src data:;/)]);
  });

  it('keeps a title, a text, an answer and a name as text', async () => {
    const file = await pageOf(walk({ 1: { text: HOSTILE, answer: HOSTILE } }, { title: HOSTILE }));
    const { seen, logged } = visit(file, async (page) => {
      await page.getByRole('button', { name: 'New Game' }).click();
      await page.getByRole('textbox', { name: 'Ball' }).fill('<b>Zoë');
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: 'Roll' }).click();
      await page.getByRole('button', { name: 'Show Answer' }).click();
      return [await page.title(), ...(await page.locator('h1, .card h2, .card p').allTextContents())];
    });
    expect(seen).toEqual([HOSTILE, HOSTILE, '<b>Zoë', HOSTILE, jasmine.stringContaining(HOSTILE)]);
    expect(logged).toEqual([]);
  });

  it('checks a typed sum, sends the pawn back by touch, and resumes an open card after a reload', async () => {
    const file = await pageOf(walk({ 1: { text: '7 × 8', answer: '56' } }));
    const { seen } = visit(
      file,
      async (page) => {
        const tap = (name) => page.getByRole('button', { name }).tap();
        const said = [];
        await tap('New Game');
        await page.getByLabel('A wrong answer').check();
        await tap('Start');
        for (const answer of ['56', '54']) {
          await tap('Roll');
          await page.reload();
          await page.keyboard.type(answer);
          await page.keyboard.press('Enter');
          said.push(await page.locator('.answer').textContent());
          await tap('Continue');
        }
        await page.reload();
        return [...said, await page.getByRole('status').textContent()];
      },
      { hasTouch: true },
    );
    expect(seen).toEqual([
      '56 is right!',
      'Not 54, but 56.',
      jasmine.stringContaining('Ball: square 1, Heart: square 0'),
    ]);
  });

  it('shows the card only once the pawn has walked there, unless motion is reduced', async () => {
    const file = await pageOf(walk({ 1: { text: 'Sing' } }));
    const look = async (page) => {
      const hiddenAtOnce = await page.evaluate(() => {
        document.querySelector('.main').click();
        return document.querySelector('.card').hidden;
      });
      await page.locator('.card').waitFor();
      return hiddenAtOnce;
    };
    expect(visit(file, look, { reducedMotion: 'no-preference' }).seen).toBeTrue();
    expect(visit(file, look).seen).toBeFalse();
  });

  it('fits phones and tablets either way, in German and with six players, and has a dark style', async () => {
    const game = walk({ 1: { text: 'Nenne drei Tiere, die im Meer leben. '.repeat(5), answer: 'Wal' } });
    const file = await pageOf(game, [], localeNamed('de_DE'));
    const { seen } = visit(file, async (page) => {
      await page.getByRole('button', { name: 'Neues Spiel' }).click();
      await page.getByRole('combobox').selectOption('6');
      await page.getByRole('button', { name: 'Starten' }).click();
      await page.getByRole('button', { name: 'Würfeln' }).click();
      await page.keyboard.press('Space');
      const cut = [];
      for (const size of ['360x640', '640x360', '768x1024', '1024x768']) {
        const [width, height] = size.split('x').map(Number);
        await page.setViewportSize({ width, height });
        const names = await page
          .locator('html, main, main button, .board, .card, .panel')
          .evaluateAll((all) =>
            all
              .filter((each) => {
                const { left, top, right, bottom } = each.getBoundingClientRect();
                const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
                return outside || (!each.matches('.board') && each.scrollHeight > each.clientHeight + 1);
              })
              .map((each) => each.className || each.tagName),
          );
        cut.push(...names.map((name) => `${name} at ${size}`));
      }
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const light = await background();
      await page.emulateMedia({ colorScheme: 'dark' });
      const language = await page.locator('html').getAttribute('lang');
      return { cut, language, darkens: light !== (await background()) };
    });
    expect(seen).toEqual({ cut: [], language: 'de', darkens: true });
  });

  it('holds the classic board in under 700 kB', async () => {
    expect(GLib.file_get_contents(await pageOf(CLASSIC))[1].length).toBeLessThan(700_000);
  });

  it('takes the title and the sums of the command line', async () => {
    const page = readText(await pageOf(gameFile({}), ['--title', 'Sevens', '--sums', 'times:7:8']));
    expect(page).toContain('<title>Sevens</title>');
    expect(page).toContain('"answer":"56"');
  });

  it('refuses what is only for paper, and a second game', async () => {
    const folder = tempFolder();
    for (const [more, reason] of [
      ['--kit', '--kit is for paper'],
      [CLASSIC, 'a web page holds one game'],
    ]) {
      const { status, stderr } = await run([WORKSHOP, 'render', CLASSIC, more, '-o', `${folder}/x.html`]);
      expect([status, stderr]).toEqual([2, jasmine.stringContaining(reason)]);
    }
    expect(listFolder(folder)).toEqual([]);
  });
});
