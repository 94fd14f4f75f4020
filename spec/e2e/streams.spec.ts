import { App } from './support/app.ts';
import { projectPath, tempFile } from './support/files.ts';
import { press } from './support/input.ts';
import { run, shell } from './support/program.ts';
import { SIGNPOST, SMALL } from './support/signpost.ts';
import { CLASSIC, SNAKE } from './support/snake.ts';
import { untilMatch } from './support/wait.ts';

const WORKSHOP = projectPath('bin/snake-board');
const SIGHUP = 1;

describe('Output that cannot be written', () => {
  const commands = [
    [SNAKE, '--version'],
    [WORKSHOP, '--help'],
    [WORKSHOP, 'analyze', CLASSIC],
    [SIGNPOST, 'solve', SMALL],
  ];
  for (const [redirection, cause] of Object.entries({
    '>/dev/full': 'No space left on device',
    '>&-': 'Bad file descriptor',
  })) {
    it(`ends each command with its cause, for ${redirection}`, async () => {
      for (const command of commands) {
        const { status, stderr } = await run(shell(`"$@" ${redirection}`, ...command));
        expect([status, stderr]).toEqual([
          1,
          `${command[0].split('/').pop()}: cannot write the output: ${cause}\n`,
        ]);
      }
    });
  }

  it('ends quietly when the reader has gone and SIGPIPE is ignored', async () => {
    const script = 'trap "" PIPE; "$1" generate --size 3x3 --count 1000000000 | head -n 1';
    expect(await run(shell(script, SIGNPOST))).toEqual({
      status: 0,
      stdout: jasmine.stringMatching(/^3x3:\w+\n$/),
      stderr: '',
    });
  });

  it('still gives the status when it is the complaint', async () => {
    expect((await run(shell('"$1" nowhere 2>&-', SNAKE))).status).toBe(1);
  });
});

describe('Input', () => {
  for (const command of ['solve', 'script']) {
    it(`that is closed ends ${command}`, async () => {
      const { status, stderr } = await run(shell('"$1" $2 <&-', SIGNPOST, command));
      expect([status, stderr]).toEqual([1, 'signpost: stdin: Bad file descriptor\n']);
    });
  }

  it('with a huge line is refused as a script', async () => {
    const { stderr } = await run([SIGNPOST, 'script', tempFile('e.txt', 'e '.repeat(40_000))]);
    expect(stderr).toContain('longer than the limit of 64 KiB');
  });

  it('of more words than any grid has is refused for that', async () => {
    const { status, stderr } = await run([SIGNPOST, 'solve', tempFile('e.txt', 'e '.repeat(10_001))]);
    expect([status, stderr]).toEqual([1, jasmine.stringContaining('more than 10000 words')]);
  });
});

describe('A window started with nohup', () => {
  it('plays on after a hang-up', async () => {
    const game = await App.open(['nohup', SIGNPOST, SMALL]);
    const board = await game.find('Board');
    game.signal(SIGHUP);
    for (const column of [2, 3]) {
      press('Right');
      await untilMatch(() => board.description, new RegExp(`column ${column}`));
    }
    expect(game.running).toBeTrue();
  });
});
