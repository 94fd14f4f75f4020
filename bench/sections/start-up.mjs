// How soon a window appears, and what it weighs, beside an empty one.
import { peerPath, projectPath } from '../support/lab.mjs';
import { startScreen } from '../support/screen.mjs';
import { median } from '../support/statistics.mjs';
import { atMost, figure } from '../support/table.mjs';
import { cpuTimeOf, memoryOf } from '../support/usage.mjs';

const ROUNDS = 11;

export const method = `from exec until the window manager lists the window; CPU and resident memory once it is
painted and rests.
Medians of ${ROUNDS} rounds, the programs in turn, after one round that warms the caches.`;

/** Opens each program in turn, round after round, and gives each one's medians. */
async function openInTurn(screen, programs) {
  const samples = programs.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, { command }] of programs.entries()) {
      const { pid, mapTime, close } = await screen.open(command);
      if (round > 0) samples[index].push({ mapTime, restTime: cpuTimeOf(pid), memory: memoryOf(pid) });
      await close();
    }
  }
  return programs.map((program, index) => ({
    ...program,
    mapTime: median(samples[index].map(({ mapTime }) => mapTime)),
    restTime: median(samples[index].map(({ restTime }) => restTime)),
    memory: median(samples[index].map(({ memory }) => memory)),
  }));
}

/** Times every program; one with a `limit` is judged against the first. */
export async function measure(lab) {
  const results = await openInTurn(await startScreen(lab), [
    { name: 'empty GJS window', command: await lab.probe('empty-window') },
    { name: 'snake', command: ['bin/snake', 'data/boards/classic.txt'].map(projectPath), limit: 1.35 },
    { name: 'signpost', command: [projectPath('bin/signpost')], limit: 1.35 },
    { name: 'snake-board edit', command: [projectPath('bin/snake-board'), 'edit'] },
    { name: 'sgt-signpost', command: [peerPath('sgt-signpost')] },
    { name: 'gnome-mines', command: [peerPath('gnome-mines')] },
  ]);
  return results.flatMap(({ name, mapTime, restTime, memory, limit }, index) => {
    const ratio = [`${name}: against the empty window`, mapTime / results[0].mapTime, '×'];
    return [
      figure(`${name}: time to map`, mapTime, 'ms'),
      ...(index === 0 ? [] : [limit ? atMost(limit, ...ratio) : figure(...ratio)]),
      figure(`${name}: CPU until it rests`, restTime, 'ms'),
      figure(`${name}: memory`, memory, 'MB'),
    ];
  });
}
