import { listFolder, projectPath, readText, tempFile, tempFolder } from '../../../e2e/support/files.ts';
import { run, shell } from '../../../e2e/support/program.ts';
import { boardFile, CLASSIC } from '../../../e2e/support/snake.ts';

const WORKSHOP = projectPath('bin/snake-board');
const analyze = (...args) => run([WORKSHOP, 'analyze', ...args]);

/** Plots the classic board, and gives a checksum of the picture. */
async function pictureOf(...args) {
  const path = `${tempFolder()}/plot.png`;
  expect((await analyze(CLASSIC, '--plot', path, ...args)).status).toBe(0);
  return (await run(shell('cksum <"$1"', path))).stdout;
}

describe('snake-board analyze --plot', () => {
  for (const [format, mark] of Object.entries({ png: 'PNG', svg: '<svg', pdf: 'MediaBox [ 0 0 841' })) {
    it(`writes a ${format}`, async () => {
      const path = `${tempFolder()}/plot.${format}`;
      expect(await analyze(CLASSIC, '--plot', path)).toEqual(
        jasmine.objectContaining({ status: 0, stderr: '' }),
      );
      expect(readText(path)).toContain(mark);
    });
  }

  it('prints on the paper asked for', async () => {
    const path = `${tempFolder()}/plot.pdf`;
    await analyze(CLASSIC, '--plot', path, '--paper', 'legal');
    expect(readText(path)).toContain('MediaBox [ 0 0 1008 612 ]');
    expect((await analyze(CLASSIC, '--paper', 'legal')).stderr).toContain('--paper needs --plot');
  });

  it('plays the same games for the same seed', async () => {
    const played = (seed) => pictureOf('--simulate', '100', '--seed', seed);
    const [first, again, other] = await Promise.all(['1', '1', '2'].map(played));
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  it('does not replace its own board file', async () => {
    const path = tempFile('board.svg', '3\n');
    const { status, stderr } = await analyze(path, '--plot', path);
    expect([status, readText(path)]).toEqual([1, '3\n']);
    expect(stderr).toContain('would replace');
  });

  it('writes nothing for a board that cannot be won, or for too many games', async () => {
    const folder = tempFolder();
    const walled = await analyze(boardFile('4 8 1 9 1 10 1 11 1 12 1 13 1'), '--plot', `${folder}/a.png`);
    const many = await analyze(
      CLASSIC,
      '--plot',
      `${folder}/b.png`,
      '--players',
      '6',
      '--simulate',
      '1000000',
    );
    expect([walled.status, many.status, listFolder(folder)]).toEqual([1, 1, []]);
    expect(walled.stderr).toContain('nothing to plot');
    expect(many.stderr).toContain('million rolls');
  });
});

describe('snake-board generate --players', () => {
  it('makes a board whose mean rounds analyze confirms', async () => {
    const rules = ['--players', '4', '--finish', 'exact'];
    const { stdout } = await run([
      WORKSHOP,
      'generate',
      '--side',
      '6',
      '--mean',
      '10',
      '--seed',
      '1',
      ...rules,
    ]);
    const { players } = JSON.parse((await analyze(boardFile(stdout), '--json', ...rules)).stdout);
    expect(Math.abs(players.meanRounds - 10)).toBeLessThan(0.1);
  });

  it('refuses a mean on a side too large to search', async () => {
    const { status, stderr } = await run([
      WORKSHOP,
      'generate',
      '--side',
      '31',
      '--mean',
      '99',
      '--players',
      '2',
    ]);
    expect(status).toBe(1);
    expect(stderr).toContain('at most 900 squares');
  });
});
