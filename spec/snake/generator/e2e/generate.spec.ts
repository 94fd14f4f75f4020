import { projectPath } from '../../../e2e/support/files.ts';
import { run, shell } from '../../../e2e/support/program.ts';

const WORKSHOP = projectPath('bin/snake-board');

describe('snake-board generate', () => {
  it('prints a game file that takes the minutes asked for', async () => {
    const make = '"$1" generate --size 6x5 --minutes 8 --players 4 --finish exact --seed 1';
    const measure = '"$1" analyze /dev/stdin --json --players 4 --seconds-per-turn 10';
    const { stdout } = await run(shell(`${make} | ${measure}`, WORKSHOP));
    expect(JSON.parse(stdout).players.meanMinutes).toBeCloseTo(8, 0);
  });

  for (const options of ['--seed 1', '--side 4 --size 4x4', '--size 6x0', '--side 6 --mean 9 --minutes 3']) {
    it(`refuses ${options} as bad usage`, async () => {
      const { status, stdout } = await run([WORKSHOP, 'generate', ...options.split(' ')]);
      expect([status, stdout]).toEqual([2, '']);
    });
  }
});
