import { projectPath, readText, tempFolder } from '../../../e2e/support/files.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { run } from '../../../e2e/support/program.ts';
import { boardFile, CLASSIC } from '../../../e2e/support/snake.ts';

const analyze = (path, options, settings = {}) =>
  run([projectPath('bin/snake-board'), 'analyze', path, ...options.split(' ')], settings);

describe('snake-board analyze', () => {
  it('plans a lesson for four', async () => {
    const { stdout } = await analyze(CLASSIC, '--players 4 --seconds-per-turn 20');
    expect(stdout).toMatch(/Mean turns: +68\.792313\nMean time: +22\.9 minutes, at 20 s a turn\n/);
    expect(stdout).toContain('9 in 10 games end by round 27, within 36 minutes.');
  });

  it('gives the published mean for a spinner of 15', async () => {
    const { stdout } = await analyze(CLASSIC, '--finish exact --die 15 --json');
    expect(JSON.parse(stdout).mean.toFixed(2)).toBe('25.81');
  });

  it('follows the rules of a game file, unless options override them', async () => {
    const rules = { finish: 'exact', sixAgain: true, bump: true };
    const path = boardFile(JSON.stringify({ format: 'snake-game', version: 1, columns: 1, rows: 1, rules }));
    const figures = async (options) => JSON.parse((await analyze(path, `--json ${options}`)).stdout);
    const own = await figures('--players 2');
    expect([own.mean.toFixed(9), own.players.estimated]).toEqual(['5.000000000', true]);
    const other = await figures('--players 2 --no-six-again --no-bump --dice 4');
    expect([other.mean, other.players.estimated]).toEqual([4, undefined]);
    expect((await analyze(path, '--players 2')).stdout).toMatch(
      /Mean: +5 turns\n.*estimated by seeded play/s,
    );
    expect((await analyze(path, '--dice 6,6')).stderr).toContain('--no-six-again');
  });

  it('gives a group in JSON, or nulls with their reason', async () => {
    const playersOf = async (board, options) =>
      JSON.parse((await analyze(boardFile(board), `--json --players 2 ${options}`)).stdout).players;
    expect(await playersOf('2', '--die 1 --start 1')).toEqual({
      meanRounds: 3,
      meanTurns: 5,
      seatChances: [1, 0],
    });
    expect((await playersOf('2', '--die 1 --seconds-per-turn 30')).meanMinutes).toBe(3.5);
    expect(await playersOf('2 3 1', '--die 1')).toEqual({
      meanRounds: null,
      meanTurns: null,
      seatChances: [0, 0],
      reason: 'may-never-end',
    });
  });

  it('writes CSV with a point in German too', async () => {
    const env = localeNamed('de_DE');
    expect(await analyze(boardFile('2 3 1'), '--csv matrix --die 2', { env })).toEqual({
      status: 0,
      stdout: 'from,0,1,2,3,4\n0,0,0.5,0.5,0,0\n1,0,0.5,0.5,0,0\n2,0,0.5,0,0,0.5\n3,0,0,0,0,1\n4,0,0,0,0,1\n',
      stderr: '',
    });
  });

  it('leaves a cell empty if it has no value, and says why', async () => {
    expect(await analyze(boardFile('2 3 1'), '--csv jumps --die 1')).toEqual({
      status: 0,
      stdout: 'from,to,kind,timesTaken,meanWithout\n3,1,snake,,4\n',
      stderr: 'snake-board: some figures are left out, since a game may never end\n',
    });
  });

  it('writes a plot beside a table', async () => {
    const cwd = tempFolder();
    const { stdout } = await analyze(
      CLASSIC,
      '--csv lengths --players 3 --plot a.svg --simulate 50 --seed 1',
      { cwd },
    );
    expect(stdout).toMatch(/^rounds,chance,cumulative\n1,0,0\n/);
    expect(readText(`${cwd}/a.svg`)).toContain('<svg');
  });

  for (const [options, complaint] of [
    ['--csv jumps --json', 'either --csv or --json'],
    ['--csv jumps --seconds-per-turn 5', 'no times'],
    ['--csv matrix --players 2', 'one pawn'],
    ['--csv matrix', 'at most 50'],
    ['--simulate 5', 'needs --plot'],
    ['--seed 0', 'needs --simulate'],
    ['--start 2601', 'less than the goal'],
    ['--dice 6,6,6', 'one die or two'],
    ['--dice 6 --die 6', 'either --die or --dice'],
    ['--dice 6,6 --six-again', 'needs one die of six faces'],
    ['--die 101', 'from 1 to 100'],
    ['--seconds-per-turn 3601', 'at most 3600'],
  ]) {
    it(`refuses ${options} on a side of 51`, async () => {
      expect(await analyze(boardFile('51'), options)).toEqual({
        status: 2,
        stdout: '',
        stderr: jasmine.stringContaining(complaint),
      });
    });
  }
});
