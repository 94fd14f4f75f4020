import { projectPath, readText, tempFile, tempFolder } from '../../../e2e/support/files.ts';
import { run, shell } from '../../../e2e/support/program.ts';
import { boardFile, CLASSIC, SNAKE } from '../../../e2e/support/snake.ts';

/** Runs the game with no display, expects a plain complaint with this status, and returns its lines. */
async function complaint(status, argv, options = {}) {
  const result = await run(argv, options);
  expect(result.status).toBe(status);
  expect(result.stdout).toBe('');
  expect(result.stderr).toMatch(/^snake: /);
  expect(result.stderr).not.toMatch(/JS ERROR|WARNING|CRITICAL|\.js:\d/);
  return result.stderr.trimEnd().split('\n');
}

/** The lines of the complaint about a board, which is named `board.txt`. */
function faults(contents) {
  const cwd = boardFile(contents).replace(/\/board\.txt$/, '');
  return complaint(1, [SNAKE, 'board.txt'], { cwd });
}

describe('snake, on its arguments,', () => {
  it('explains itself with --help', async () => {
    const { status, stdout, stderr } = await run([SNAKE, '--help']);
    expect([status, stderr]).toEqual([0, '']);
    for (const word of ['BOARDFILE', '--help', '--version', '--seed']) expect(stdout).toContain(word);
  });

  it('gives the version of the package', async () => {
    const { version } = JSON.parse(readText(projectPath('package.json')));
    expect(await run([SNAKE, '--version'])).toEqual({
      status: 0,
      stdout: jasmine.stringContaining(version),
      stderr: '',
    });
  });

  for (const [name, args] of Object.entries({
    'no board': [],
    'two boards': [CLASSIC, CLASSIC],
    'an unknown option': ['--fast', CLASSIC],
    'an option of gjs': ['--profile', CLASSIC],
    'an option of GTK': ['--display=:0', CLASSIC],
    'a seed with no value': [CLASSIC, '--seed'],
    'a seed that is no number': ['--seed', 'many', CLASSIC],
  })) {
    it(`exits 2 for ${name}`, () => complaint(2, [SNAKE, ...args]));
  }

  it('complains of a missing display in one line', async () => {
    expect(await complaint(1, [SNAKE, CLASSIC])).toEqual([jasmine.stringMatching(/display/i)]);
  });
});

describe('snake refuses', () => {
  it('a faulty board, naming the place and quoting the fault', async () => {
    expect(await faults('10\n4 ten')).toEqual([jasmine.stringMatching(/^snake: board\.txt:2:3: .*ten/)]);
  });

  it('a whole number with a decimal point, which can be imported', async () => {
    expect(await faults('10\n4.0 14')).toEqual([
      "snake: board.txt:2:1: '4.0' is not an integer",
      jasmine.stringContaining('snake-board import board.txt'),
    ]);
  });

  it('an empty file', async () => {
    expect(await faults('')).toEqual([jasmine.stringMatching(/^snake: board\.txt:/)]);
  });

  it('a picture, without garbling the terminal', async () => {
    const png = [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, ...Array.from({ length: 999 }, (_, at) => at % 256)];
    const lines = await faults(new Uint8Array(png));
    expect(lines.length).toBeLessThanOrEqual(12);
    expect(lines.join('')).not.toMatch(/\p{Cc}/u);
  });

  it('a file one byte over 1 MiB', async () => {
    expect(await faults('10'.padEnd(2 ** 20 + 1))).toEqual([jasmine.stringContaining('1 MiB')]);
  });

  for (const [name, path] of [
    ['a missing file', 'nowhere.txt'],
    ['a folder', '.'],
    ['an endless file', '/dev/zero'],
  ]) {
    it(name, async () => {
      expect(await complaint(1, [SNAKE, path])).toEqual([jasmine.stringContaining(`snake: ${path}:`)]);
    });
  }

  it('a missing file whose name is not UTF-8', async () => {
    const argv = shell(String.raw`exec "$1" "$(printf 'caf\351')"`, SNAKE);
    expect(await complaint(1, argv)).toEqual([jasmine.stringContaining('caf')]);
  });
});

describe('a complaint', () => {
  it('lists every fault, in order', async () => {
    const lines = await faults('10\nx 14\n5 200\n55 55');
    expect(lines.map((line) => line.split(':')[2])).toEqual(['2', '3', '4']);
  });

  it('keeps any script readable in the C locale', async () => {
    const path = tempFile('蛇.txt', '10 4 змея');
    const [line] = await complaint(1, [SNAKE, path], { env: { LC_ALL: 'C' } });
    expect(line).toMatch(/蛇\.txt:1:6: .*змея/);
  });
});

describe('the launcher', () => {
  it('works through a chain of symlinks, found on the PATH', async () => {
    const script =
      'mkdir "a b" && ln -s "$1" link && ln -s ../link "a b/game" && PATH="a b:$PATH" game --version';
    expect(await run(shell(script, SNAKE))).toEqual(await run([SNAKE, '--version']));
  });

  it('says in one line that the game is not built', async () => {
    const argv = shell('cp -r "$1/bin" "$1/scripts" . && bin/snake', projectPath('.'));
    expect(await complaint(1, argv)).toEqual([jasmine.stringMatching(/not built.*make/)]);
  });

  it('says in one line that gjs is missing', async () => {
    const argv = shell('ln -s "$(command -v readlink)" "$2" && PATH=$2 "$1"', SNAKE, tempFolder());
    expect(await complaint(1, argv)).toEqual([jasmine.stringMatching(/gjs is not installed/)]);
  });
});
