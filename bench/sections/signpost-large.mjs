// Large and tricky puzzles.
import { projectPath } from '../support/lab.mjs';
import { figure, under } from '../support/table.mjs';

const SIGNPOST = projectPath('bin/signpost');
const TRICKY_SEEDS = 10;

export const method = `CPU of the whole process, start-up included, from seed 1.
Tricky 7×7 is the slowest of seeds 1 to ${TRICKY_SEEDS}.`;

/** The puzzles that these arguments ask for are square. */
function generating(level, side, seed = 1) {
  return ['generate', '--size', `${side}x${side}`, '--level', level, '--seed', seed];
}

/** Runs `signpost`, and returns the CPU time that it took. */
async function cpuOf(lab, args) {
  return (await lab.time([SIGNPOST, ...args])).cpu;
}

/** Solves a generated hard 30×30. */
async function solving(lab) {
  const file = lab.write('hard.txt', await lab.run([SIGNPOST, ...generating('hard', 30)]));
  return under(2000, 'solve hard 30×30', await cpuOf(lab, ['solve', file]), 'ms');
}

/** Generates a puzzle of the largest size. */
async function largest(lab, level) {
  return figure(`generate ${level} 50×50`, await cpuOf(lab, generating(level, 50)), 'ms');
}

/** Generates tricky 7×7 puzzles, each in a process of its own. */
async function tricky(lab) {
  const times = [];
  for (let seed = 1; seed <= TRICKY_SEEDS; seed++)
    times.push(await cpuOf(lab, generating('tricky', 7, seed)));
  return [under(1000, 'generate tricky 7×7: slowest', Math.max(...times), 'ms')];
}

/** Takes each kind of work in turn. */
export async function measure(lab) {
  return [
    await solving(lab),
    await largest(lab, 'medium'),
    await largest(lab, 'hard'),
    ...(await tricky(lab)),
  ];
}
