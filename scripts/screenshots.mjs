// Redraws the pictures in docs/images/ from the real programs, on a virtual screen.
import { setTimeout as elapse } from 'node:timers/promises';
import { Lab, projectPath } from '../bench/support/lab.mjs';
import { startScreen } from '../bench/support/screen.mjs';

const CLASSIC = projectPath('data/boards/classic.txt');
const PUZZLE = '6x6:1cfeeegccbfbedeagaecgcg31hhc23chghhba28bgg36a';
const KEY_GAP_MS = 150;
/** Longer than any motion. */
const SETTLE_MS = 2500;

/** Gives a list with some keys over and over. */
const repeated = (count, ...keys) => Array(count).fill(keys).flat();

const PICTURES = [
  { name: 'snake', command: ['snake', '--seed', 2, CLASSIC], keys: repeated(12, 'space') },
  {
    name: 'family',
    command: ['snake-board', 'play', CLASSIC, '--players', 4, '--seed', 2],
    keys: [...'45624366'],
  },
  { name: 'signpost', command: ['signpost', PUZZLE], keys: repeated(47, 'h') },
  { name: 'editor', command: ['snake-board', 'edit', CLASSIC], keys: ['ctrl+h'], theme: 'Adwaita:dark' },
];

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
