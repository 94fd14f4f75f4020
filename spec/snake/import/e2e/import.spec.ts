import { listFolder, projectPath, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { run, shell } from '../../../e2e/support/program.ts';
import { SNAKE } from '../../../e2e/support/snake.ts';

const WORKSHOP = projectPath('bin/snake-board');
const COMMAS = '5\n3,11\n6,17\n14,4\n19,8\n';
const CONVERTED = '5\n3 11\n6 17\n14 4\n19 8\n';

/** Runs a command in a folder whose file `b` has these contents, and gives standard error as lines. */
async function on(contents, ...argv) {
  const cwd = tempFolder();
  writeFile(`${cwd}/b`, contents);
  const { status, stdout, stderr } = await run(argv, { cwd });
  return { status, stdout, lines: stderr.split('\n').slice(0, -1) };
}

/** The result of a command that prints this, and lines that match these patterns. */
function outcome(status, stdout, ...patterns) {
  return { status, stdout, lines: patterns.map((pattern) => jasmine.stringMatching(pattern)) };
}

describe('snake-board import', () => {
  it('prints the board, and says how it was read and what was ignored', async () => {
    expect(await on(`# garden\n${COMMAS}`, WORKSHOP, 'import', 'b')).toEqual(
      outcome(0, CONVERTED, /^snake-board: b: read as .*side 5/, /^snake-board: b:1:1: ignored .*garden/),
    );
  });

  it('reads UTF-16 from a pipe', async () => {
    const argv = shell('iconv -t UTF-16 b | "$1" import /dev/stdin', WORKSHOP);
    expect(await on(COMMAS, ...argv)).toEqual(outcome(0, CONVERTED, /read as/));
  });

  it('names both readings, and takes the choice from --side', async () => {
    expect(await on('49 3 30', WORKSHOP, 'import', 'b')).toEqual(
      outcome(1, '', /--side/, /--side 49/, /--side 7/),
    );
    expect((await on('49 3 30', WORKSHOP, 'import', 'b', '--side', '7')).stdout).toBe('7\n3 30\n');
  });

  it('exits 1 for bad input and 2 for bad arguments, with no board', async () => {
    expect(await on('5\n3 9\n9 3', WORKSHOP, 'import', 'b')).toEqual(outcome(1, '', /b:2:1: .*loop/));
    expect(await on('', WORKSHOP, 'import', '/dev/zero')).toEqual(outcome(1, '', /1 MiB/));
    expect(await on(COMMAS, WORKSHOP, 'import', 'b', '--side', '101')).toEqual(
      jasmine.objectContaining({ status: 2, stdout: '' }),
    );
  });
});

describe('A refusal', () => {
  const ADVICE = /: snake-board import b$/;

  for (const [name, contents, ...patterns] of [
    ['another format', COMMAS, /b:2:1: '3,11'/, ADVICE],
    ['a chain', '5\n3 9\n9 20', /b:2:3: .*another starts at 3:1/, ADVICE],
    ['a file without a side', '3,11\n14,4', /b:1:1: /, /--side.*: snake-board import b$/],
    ['a board that is not square', '7 5\n3 11', /b:\d/, ADVICE],
    ['large JSON', `[${'[3, 11], '.repeat(9000)}`, /b:1:1: /, /if this is a board .*: snake-board import b$/],
    ['another format with a loop', `${COMMAS}11,3`, /b:2:1: /, /import cannot .*loop/],
    ['another format with a typo', `${COMMAS}21,x`, /b:2:1: /, /b:6:\d: .*import cannot/],
  ]) {
    it(`of ${name} is the first fault and a word on importing`, async () => {
      expect(await on(contents, SNAKE, 'b')).toEqual(outcome(1, '', ...patterns));
    });
  }

  it('of a board with plain mistakes lists them, and nothing else', async () => {
    expect(await on('5\n3 1l\n6 70', SNAKE, 'b')).toEqual(outcome(1, '', /b:2:3: /, /b:3:3: /));
  });

  it('of a lost number says nothing of importing', async () => {
    for (const text of ['10 4', '10 4 20 7\n'])
      expect(await on(text, SNAKE, 'b')).toEqual(outcome(1, '', /^(?!.*import).*b:1:\d: /));
  });

  it('points to import from the workshop too, where check keeps its list', async () => {
    for (const args of [['analyze'], ['render', '-o', 'b.png'], ['play']])
      expect(await on(COMMAS, WORKSHOP, ...args, 'b')).toEqual(outcome(1, '', /3,11/, ADVICE));
    expect(await on(COMMAS, WORKSHOP, 'check', 'b')).toEqual(
      outcome(1, '', /3,11/, /6,17/, /14,4/, /19,8/, ADVICE),
    );
  });

  it('knows a piped board, which can be read only once', async () => {
    expect(await on(COMMAS, ...shell('cat b | "$1" /dev/stdin', SNAKE))).toEqual(
      outcome(1, '', /3,11/, /can be converted/),
    );
  });

  for (const name of [
    String.raw`Ann\047s $HOME; *`,
    String.raw`\055b`,
    String.raw`a\nb`,
    String.raw`caf\351`,
  ]) {
    it(`names a command that runs as pasted, for the file ${name}`, async () => {
      const script =
        'name=$(printf "$2"); mv -- b "$name"; PATH=$1:$PATH; eval "$(snake -- "$name" 2>&1 | sed -n "s/.*run: //p")"';
      expect((await on(COMMAS, ...shell(script, projectPath('bin'), name))).stdout).toBe(CONVERTED);
    });
  }
});

describe('A legal file that probably means another board', () => {
  const SQUARES = '100\n7 42\n96 13';
  const WARNING = [/b: warning: .*count of squares.*side 10$/, /snake-board import b --side 10$/];

  it('is still ok to check, with a warning', async () => {
    expect(await on(SQUARES, WORKSHOP, 'check', 'b')).toEqual(outcome(0, 'b: ok\n', ...WARNING));
    expect(await on('5 2 7 9 3 4 12 13 6 10 16', WORKSHOP, 'check', 'b')).toEqual(
      outcome(0, 'b: ok\n', /warning: .*count of jumps/, /import b --side 4$/),
    );
  });

  it('is analyzed as it stands, with a warning', async () => {
    const result = await on(SQUARES, WORKSHOP, 'analyze', 'b', '--json');
    expect(result).toEqual(outcome(0, jasmine.any(String), ...WARNING));
    // The ladder to 42 takes two moves, and the other 9,958 squares take 1,660.
    expect(JSON.parse(result.stdout).shortest).toBe(1662);
  });

  it('is none of the shipped boards', async () => {
    const cwd = projectPath('data/boards');
    expect(await run([WORKSHOP, 'check', ...listFolder(cwd)], { cwd })).toEqual(
      jasmine.objectContaining({ status: 0, stderr: '' }),
    );
  });
});
