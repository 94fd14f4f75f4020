import { projectPath, tempFile } from '../../../e2e/support/files.ts';
import { run, shell } from '../../../e2e/support/program.ts';

const SIGNPOST = projectPath('bin/signpost');
const ID = '3x2:1c2fecb6a';
const ANSWER = 'unique\t1 2 5 3 4 6\n';
const pipe = (script, ...args) => run(shell(script, SIGNPOST, ...args));

describe('signpost solve', () => {
  it('answers each line of its input, past those that are invalid', async () => {
    const input = tempFile('ids', `\ufeff${ID}\r\n3x1:cc3a\r\n\r\n2x2:1aaa4a\r${ID}`);
    const { status, stdout, stderr } = await pipe('"$1" solve < "$2"', input);
    expect([status, stdout]).toEqual([1, `${ANSWER}invalid\nnone\n${ANSWER}`]);
    expect(stderr).toMatch(
      /^signpost: stdin:2:5: no square holds 1;.*\n.*row 1, column 1 leaves the board\n$/,
    );
  });

  it('reads IDs and files as arguments, and UTF-16 from a pipe', async () => {
    const grid = tempFile('grid.txt', 'Title\n1e 2sw s\ne ne 6\n');
    expect(await run([SIGNPOST, 'solve', ID, grid])).toEqual({
      status: 0,
      stdout: ANSWER + ANSWER,
      stderr: '',
    });
    expect((await pipe('echo "$2" | iconv -t UTF-16 | "$1" solve', ID)).stdout).toBe(ANSWER);
    expect((await pipe(String.raw`printf '# f\374r\r\n%s' "$2" | "$1" solve`, ID)).stdout).toBe(ANSWER);
  });

  it('reads a link or a sentence as an argument, and a grid or a fence from a pipe', async () => {
    const link = `https://example.org/signpost?id=${encodeURIComponent(ID)}`;
    expect((await run([SIGNPOST, 'solve', link, `Try “${ID}”.`])).stdout).toBe(ANSWER + ANSWER);
    for (const text of ['Title\n1→ 2↙ ↓\n→ ↗ ★', 'Mine:\n```\n1e 2sw s\ne ne 6\n```\nbye'])
      expect(await pipe('echo "$2" | "$1" solve', text)).toEqual({ status: 0, stdout: ANSWER, stderr: '' });
    const { stderr } = await run([SIGNPOST, 'solve', link.replace('signpost', 'mines')]);
    expect(stderr).toContain("this link is to Tatham's game 'mines'");
  });

  it('explains under the answer', async () => {
    const { stdout } = await run([SIGNPOST, 'solve', '--explain', ID]);
    expect(stdout).toMatch(/^unique.*\n( {2}The .*\n){5} {2}Level: Easy\.\n$/);
  });

  it('answers in JSON, with one object for each line whatever its verdict', async () => {
    const { status, stdout } = await pipe('printf "%s\\n" "$2" 3x1:cc3a 2x2:1aaa4a | "$1" solve --json', ID);
    const late = await run([SIGNPOST, 'solve', '--json', '--timeout', '0.000001', ID]);
    const bare = (verdict) => ({ verdict, solution: null, level: null, score: null });
    expect(status).toBe(1);
    expect(
      (stdout + late.stdout)
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { verdict: 'unique', solution: [1, 2, 5, 3, 4, 6], level: 'easy', score: 7 },
      ...['invalid', 'none', 'undecided'].map(bare),
    ]);
  });

  it('calls a tricky puzzle tricky in JSON and in its explanation', async () => {
    const { stdout } = await pipe(
      '"$1" generate --size 7x7 --level tricky --seed 1 | "$1" solve --json --explain',
    );
    const { level, explanation } = JSON.parse(stdout);
    expect([level, explanation.at(-1)]).toEqual(['tricky', 'Level: Tricky.']);
  });

  it('gives up at its timeout', async () => {
    expect((await run([SIGNPOST, 'solve', '--timeout', '0.000001', ID])).stdout).toBe('undecided\n');
  });

  for (const source of [
    '"$1" solve /dev/zero',
    '"$1" solve </dev/zero',
    'yes 2>&- | "$1" solve',
    'yes "" 2>&- | "$1" solve',
    'yes "#" 2>&- | "$1" script',
    '"$1" script </dev/zero',
  ]) {
    it(`refuses the endless input of ${source}`, async () => expect((await pipe(source)).status).toBe(1));
  }
});

describe('signpost generate', () => {
  it('prints puzzles that solve calls unique', async () => {
    const { stdout } = await pipe('"$1" generate --size 6x5 --level hard --free-ends --count 3 | "$1" solve');
    expect(stdout).toMatch(/^(unique\t\d+( \d+){29}\n){3}$/);
  });

  it('refuses a size that is too small for the level, and names the nearest that is not', async () => {
    expect(await run([SIGNPOST, 'generate', '--size', '3x3', '--level', 'hard'])).toEqual({
      status: 1,
      stdout: '',
      stderr: 'signpost: 3x3 is too small for the level Hard; the nearest size that has it is 4x4\n',
    });
  });

  it('ends quietly on a closed pipe', async () => {
    const { stdout, stderr } = await pipe('"$1" generate --size 4x4 --count 999999 | head -n 1');
    expect([stdout.split('\n').length, stderr]).toEqual([2, '']);
  });

  for (const options of [
    '',
    '--size 99999x99999',
    '--size 1x1',
    '--size 4x4 --level silly',
    '--size 4x4 --count -1',
  ]) {
    it(`exits 2 for "${options}"`, async () => {
      const { status, stderr } = await pipe(`"$1" generate ${options}`);
      expect([status, stderr.split('\n').length]).toEqual([2, 2]);
    });
  }
});

describe('signpost script', () => {
  it('prints boards until a fault, which it locates', async () => {
    const { status, stdout, stderr } = await run([
      SIGNPOST,
      'script',
      tempFile('s.in', 'AUTOPUZZLE\nSOLVE\n  JUMP'),
    ]);
    expect([status, stdout.match(/^B\[.*/gm)]).toEqual([1, ['B[ 4x4', 'B[ 4x4 (SOLVED)']]);
    expect(stderr).toMatch(/s\.in:3:3: unknown command 'JUMP'\n$/);
  });
});

describe('signpost fix', () => {
  const OPEN = '7x7:1cceefegbddcgfadhagffhbbaabehcdhgegfaecbbhgchbgch49a';
  const arrows = (id) => id.replace(/\d+(?=[a-h])/g, '');
  const judge = async (id) => JSON.parse((await run([SIGNPOST, 'solve', '--json', id])).stdout);

  it('keeps the arrows and the givens, and leaves a unique puzzle as it is', async () => {
    const given = OPEN.replace('fegbd', 'f23egbd');
    const { status, stdout, stderr } = await run([SIGNPOST, 'fix', given, ID]);
    const [fixed, ...rest] = stdout.split('\n');
    expect([status, stderr, rest, arrows(fixed)]).toEqual([0, '', [ID, ''], arrows(given)]);
    expect(fixed.match(/\d*[a-h]/g)[5]).toBe('23e');
    expect([(await judge(given)).verdict, (await judge(fixed)).verdict]).toEqual(['multiple', 'unique']);
  });

  it("keeps the locks and the path of the editor's file", async () => {
    const grid = `1e s 9s sw sw w
      se se 10w sw s s
      e s ne n w w
      e e nw w ne n
      s ne w s se sw
      ne ne n w w 36
      # locked: r1c3 r2c3
      # path: r1c1 r1c4 r4c1 r4c6 r2c6 r5c6 r6c5 r6c3 r1c3 r2c3 r2c2 r4c4 r4c3 r2c1 r5c4 r6c4 r6c2 r5c3 \
      r5c2 r1c6 r1c2 r3c2 r4c2 r4c5 r3c6 r3c1 r3c5 r3c4 r2c4 r3c3 r1c5 r5c1 r6c1 r2c5 r5c5 r6c6`;
    const path = grid.split('path:')[1].trim().split(/\s+/);
    const { stdout } = await run([SIGNPOST, 'fix', '--level', 'medium', tempFile('mine.txt', grid)]);
    const givens = stdout.match(/\d*[a-h]/g).map((square) => Number.parseInt(square, 10));
    const drawn = (square) => path.indexOf(`r${Math.floor(square / 6) + 1}c${(square % 6) + 1}`) + 1;
    expect([givens[2], givens[8]]).toEqual([9, 10]);
    expect(givens.filter((given, square) => given && given !== drawn(square))).toEqual([]);
  });

  it('names the first missing arrow of a grid that is not finished', async () => {
    const { status, stderr } = await run([
      SIGNPOST,
      'fix',
      tempFile('grid.txt', '1e ? ?\n? 5? ?\n? ? 9\n# locked: r2c2\n'),
    ]);
    expect([status, stderr]).toEqual([
      1,
      jasmine.stringContaining('grid.txt:1:4: this square has no arrow yet'),
    ]);
  });

  it('reaches a level', async () => {
    const { stdout } = await pipe('echo "$2" | "$1" fix --level medium', OPEN);
    expect([arrows(stdout), (await judge(stdout.trim())).level]).toEqual([`${arrows(OPEN)}\n`, 'medium']);
  });

  it('refuses, with the line and the cause, what has no solution or cannot have the level', async () => {
    const input = tempFile('ids', `2x2:1aaa4a\n3x1:1cc3a\n2x2:1cga4a\n${OPEN}\n`);
    const { status, stdout, stderr } = await pipe('"$1" fix --level medium < "$2"', input);
    expect([status, arrows(stdout)]).toEqual([1, `${arrows(OPEN)}\n`]);
    expect(stderr.split('\n')).toEqual([
      jasmine.stringMatching(/^signpost: stdin:1: it has no solution: .* leaves the board$/),
      'signpost: stdin:2: no givens were found that make these arrows Medium',
      jasmine.stringMatching(/^signpost: stdin:3: it has no solution: .* has no possible/),
      '',
    ]);
  });
});
