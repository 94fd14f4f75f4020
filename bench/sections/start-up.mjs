// How soon a program's finished picture is on the screen, and what it weighs, beside an empty window.
import { film } from '../support/film.mjs';
import { peerPath, projectPath } from '../support/lab.mjs';
import { startScreen } from '../support/screen.mjs';
import { median } from '../support/statistics.mjs';
import { atMost, figure } from '../support/table.mjs';
import { memoryOf } from '../support/usage.mjs';

const ROUNDS = 15;
const EMPTY = 'empty GJS window';
const AS_MINES = { times: 1, of: 'gnome-mines' };

export const method = `from exec until the screen's pixels show the finished picture; resident memory once the program rests.
Medians of ${ROUNDS} rounds, the programs in turn, after one round that warms the caches.`;

/** Opens each program in turn, round after round, and gives each one's medians. */
async function openInTurn(screen, programs) {
  const samples = programs.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, { command }] of programs.entries()) {
      const stopFilming = film(screen.pixelFile);
      const { pid, close } = await screen.open(command);
      const time = stopFilming();
      if (round > 0) samples[index].push({ time, memory: memoryOf(pid) });
      await close();
    }
  }
  return programs.map((program, index) => ({
    ...program,
    time: median(samples[index].map(({ time }) => time)),
    memory: median(samples[index].map(({ memory }) => memory)),
  }));
}

/** Times every program; one with a `limit` is judged against the program that it names. */
export async function measure(lab) {
  const results = await openInTurn(await startScreen(lab), [
    { name: EMPTY, command: await lab.probe('empty-window') },
    { name: 'snake', command: ['bin/snake', 'data/boards/classic.txt'].map(projectPath), limit: AS_MINES },
    { name: 'signpost', command: [projectPath('bin/signpost')], limit: AS_MINES },
    {
      name: 'snake-board edit',
      command: [projectPath('bin/snake-board'), 'edit'],
      limit: { times: 1.7, of: EMPTY },
    },
    { name: 'sgt-signpost', command: [peerPath('sgt-signpost')] },
    { name: 'gnome-mines', command: [peerPath('gnome-mines')] },
  ]);
  const times = new Map(results.map(({ name, time }) => [name, time]));
  return results.flatMap(({ name, time, memory, limit }) => [
    figure(`${name}: time to the picture`, time, 'ms'),
    ...(limit ? [atMost(limit.times, `${name}: against ${limit.of}`, time / times.get(limit.of), '×')] : []),
    figure(`${name}: memory`, memory, 'MB'),
  ]);
}
