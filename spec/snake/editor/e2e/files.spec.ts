import { listFolder, projectPath, tempFile } from '../../../e2e/support/files.ts';
import { press } from '../../../e2e/support/input.ts';
import { shell } from '../../../e2e/support/program.ts';
import { boardFile, openSnake, play, SNAKE, WIN } from '../../../e2e/support/snake.ts';

const CLEAN = '10\n1 38\n40 3\n';
const UNWINNABLE = /cannot|can.t|no way|trapped|never|out of reach/i;

/** Text as UTF-16 with a byte order mark. */
function utf16(text, littleEndian) {
  const view = new DataView(new ArrayBuffer(2 * (text.length + 1)));
  for (const [index, unit] of [...`\ufeff${text}`].entries()) {
    view.setUint16(2 * index, unit.charCodeAt(0), littleEndian);
  }
  return new Uint8Array(view.buffer);
}

describe('snake plays as the clean file', () => {
  /** A command that opens a board file with these contents. */
  const fileOf = (contents) => [SNAKE, boardFile(contents)];

  for (const [name, command] of Object.entries({
    'a BOM, any whitespace, signs and zeros': () => fileOf('\ufeff\r\n10\r\r+1\t038\f40\u00a0\n\n3'),
    'UTF-16LE': () => fileOf(utf16(CLEAN, true)),
    'UTF-16BE': () => fileOf(utf16(CLEAN, false)),
    'exactly 1 MiB': () => fileOf(CLEAN.padEnd(2 ** 20)),
    'a pipe': () => ['bash', '-c', 'exec "$0" <(printf %s "$1")', SNAKE, CLEAN],
    'a path in any script, in the C locale': () => [
      'env',
      'LC_ALL=C',
      SNAKE,
      tempFile('蛇 и <&> 100%', CLEAN),
    ],
    'a path that is not UTF-8': () =>
      shell(String.raw`name=$(printf 'caf\351'); printf %s "$2" >"$name"; exec "$1" "$name"`, SNAKE, CLEAN),
  })) {
    it(name, async () => {
      const game = await openSnake(command());
      await game.move('1', 38);
      expect(game.board.description).toMatch(/^Square 38 of 100/);
      await game.move('2', 3);
    });
  }
});

describe('snake allows', () => {
  for (const [name, board, keys] of [
    ['side 1', '1', ['1']],
    ['a ladder to the goal', '10 2 100', ['2']],
    ['a snake on the goal, where arriving wins', '3 9 1', ['9']],
  ]) {
    it(name, async () => {
      const game = await play(board);
      press(...keys);
      await game.dialog(WIN);
    });
  }

  it('jumps that share an end', async () => {
    const game = await play('10 1 20 22 20');
    await game.move('1', 20);
    await game.move('1', 21);
    await game.move('1', 20);
  });

  it('a board that dice cannot win, and says so', async () => {
    const game = await play('4 8 1 9 1 10 1 11 1 12 1 13 1');
    await game.says(UNWINNABLE);
  });

  it('a board with a trap, and says so once the player is in it', async () => {
    const game = await play('5 2 24 11 5 12 5 13 5 14 5 15 5 16 5');
    expect(game.window.labels.join('\n')).not.toMatch(UNWINNABLE);
    await game.move('3', 3);
    await game.says(UNWINNABLE);
  });
});

describe('the shipped board', () => {
  for (const name of listFolder(projectPath('data/boards'))) {
    it(`${name} opens`, async () => {
      const game = await openSnake([SNAKE, projectPath(`data/boards/${name}`)]);
      await game.at(0);
    });
  }
});
