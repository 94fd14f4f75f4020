// Redraws the pictures in docs/images/ from the real programs: windows on a virtual screen, PDFs and a web page.
import { readdirSync } from 'node:fs';
import { setTimeout as elapse } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { Lab, projectPath } from '../bench/support/lab.mjs';
import { startScreen } from '../bench/support/screen.mjs';

const CLASSIC = projectPath('data/boards/classic.txt');
/** Finds a ready-made game. */
const game = (name) => projectPath(`data/games/${name}.snakegame`);
const PUZZLE = '6x6:1cfeeegccbfbedeagaecgcg31hhc23chghhba28bgg36a';
const UNFINISHED = '6x6:1cfeeegccbfbedeagaecgcghhc23chghhba28bgg36a';
const KEY_GAP_MS = 150;
/** Longer than any motion. */
const SETTLE_MS = 2500;

/** Repeats a sequence of keys `count` times. */
const repeated = (count, ...keys) => Array(count).fill(keys).flat();

const PICTURES = [
  { name: 'snake', command: ['snake', '--seed', 2, CLASSIC], keys: repeated(12, 'space') },
  {
    name: 'family',
    command: ['snake-board', 'play', game('first-words'), '--players', 4, '--seed', 2],
    keys: ['4', 'space', '5', 'space', '2', 'space', '6'],
  },
  { name: 'signpost', command: ['signpost', PUZZLE], keys: repeated(46, 'h') },
  { name: 'puzzle-editor', command: ['signpost', 'edit', UNFINISHED], keys: ['Right'] },
  {
    name: 'editor',
    command: ['snake-board', 'edit', game('good-habits')],
    keys: ['Right', 'F2'],
    theme: 'Adwaita:dark',
  },
];

/** `board` names one of the boards that come with the game. */
const render = (board, ...flags) => [
  'snake-board',
  'render',
  projectPath(`data/boards/${board}.txt`),
  ...flags,
];

/** `pages` picks from the pages of the PDF, which are then laid two to a row, each `height` pixels high. */
const SHEETS = [
  { name: 'sheet', command: ['snake-board', 'render', game('good-habits')] },
  { name: 'line-art', command: ['snake-board', 'render', game('first-words'), '--ink', 'line'] },
  {
    name: 'sums',
    command: ['snake-board', 'render', game('times-tables')],
    pages: [0, 1],
  },
  { name: 'kit', command: render('little', '--kit'), pages: [1] },
  {
    name: 'poster',
    command: render('classic', '--poster', '2x2', '--look', 'vintage'),
    pages: [0, 1, 2, 3],
    height: 320,
  },
  { name: 'booklet', command: ['signpost', 'book', '--size', '6x6', '--seed', 1, '--qr'], pages: [0, -1] },
];

await Lab.use(async (lab) => {
  const montage = await lab.probe('montage');
  for (const { name, command, pages = [0], height = 640 } of SHEETS) {
    const [pdf, folder] = [lab.write(`${name}.pdf`, ''), lab.folder(name)];
    await lab.run([projectPath(`bin/${command[0]}`), ...command.slice(1), '-o', pdf]);
    await lab.run(['pdftoppm', '-png', '-scale-to', 2 * height, pdf, `${folder}/page`]);
    const files = readdirSync(folder).sort();
    const picked = pages.map((page) => `${folder}/${files.at(page)}`);
    await lab.run([...montage, projectPath(`docs/images/paper-${name}.jpg`), ...picked]);
  }
});

await Lab.use(async (lab) => {
  const screen = await startScreen(lab, '1400x900x24');
  const camera = await lab.probe('photograph');
  for (const { name, command, keys, theme = 'Adwaita' } of PICTURES) {
    lab.env.GTK_THEME = theme;
    const program = await screen.open([projectPath(`bin/${command[0]}`), ...command.slice(1)]);
    await screen.press(keys, KEY_GAP_MS);
    await elapse(SETTLE_MS);
    await lab.run([...camera, projectPath(`docs/images/${name}.png`)]);
    await program.close();
  }
});

await Lab.use(async (lab) => {
  const file = lab.write('game.html', '');
  await lab.run([projectPath('bin/snake-board'), 'render', game('first-words'), '-o', file]);
  const browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
  await page.goto(`file://${file}#seed=2`);
  for (const key of repeated(4, 'Space')) await page.keyboard.press(key);
  await page.screenshot({ path: projectPath('docs/images/web-page.png') });
  await browser.close();
});
