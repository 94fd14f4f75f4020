// Redraws the pictures in docs/images/ from the real programs: windows on a virtual screen, and pages of their PDFs.
import { readdirSync } from 'node:fs';
import { setTimeout as elapse } from 'node:timers/promises';
import { Lab, projectPath } from '../bench/support/lab.mjs';
import { startScreen } from '../bench/support/screen.mjs';

const CLASSIC = projectPath('data/boards/classic.txt');
const PUZZLE = '6x6:1cfeeegccbfbedeagaecgcg31hhc23chghhba28bgg36a';
const KEY_GAP_MS = 150;
/** Longer than any motion. */
const SETTLE_MS = 2500;

/** Repeats a sequence of keys `count` times. */
const repeated = (count, ...keys) => Array(count).fill(keys).flat();

const PICTURES = [
  { name: 'snake', command: ['snake', '--seed', 2, CLASSIC], keys: repeated(12, 'space') },
  {
    name: 'family',
    command: ['snake-board', 'play', CLASSIC, '--players', 4, '--seed', 2],
    keys: [...'45624366'],
  },
  { name: 'signpost', command: ['signpost', PUZZLE], keys: repeated(47, 'h') },
  {
    name: 'editor',
    command: ['snake-board', 'edit', CLASSIC],
    keys: ['ctrl+shift+h'],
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

const WORDS = [
  'the|and|Hop 3 times!|was|you',
  'they|said|Clap your hands|have|like',
  'some|come|Name a fruit|were|there',
  'little|one|when|Roar like a lion|what',
  'people|could|water|again|Take a bow!',
].flatMap((row) => row.split('|'));

/** `pages` picks from the pages of the PDF, which are then laid two to a row, each `height` pixels high. */
const SHEETS = [
  { name: 'sheet', command: render('classic') },
  { name: 'line-art', command: render('little', '--ink', 'line', '--title', 'Colour me in!') },
  { name: 'labels', command: render('first-steps', '--title', 'Read and do'), labels: WORDS },
  {
    name: 'sums',
    command: render('seven', '--sums', 'times', '--seed', 1, '--title', 'Times tables'),
    pages: [0, 1],
  },
  { name: 'kit', command: render('little', '--kit'), pages: [1] },
  {
    name: 'poster',
    command: render('classic', '--poster', '2x2', '--look', 'vintage'),
    pages: [0, 1, 2, 3],
    height: 320,
  },
  { name: 'booklet', command: ['signpost', 'book', '--size', '6x6', '--seed', 1], pages: [0, -1] },
];

await Lab.use(async (lab) => {
  const montage = await lab.probe('montage');
  for (const { name, command, labels, pages = [0], height = 640 } of SHEETS) {
    const [pdf, folder] = [lab.write(`${name}.pdf`, ''), lab.folder(name)];
    const extra = labels ? ['--labels', lab.write('labels.txt', labels.join('\n'))] : [];
    await lab.run([projectPath(`bin/${command[0]}`), ...command.slice(1), ...extra, '-o', pdf]);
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
