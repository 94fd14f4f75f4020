// Large puzzles, beside Simon Tatham's generator.
import { peerPath, projectPath } from '../support/lab.mjs';
import { atLeast, figure, under } from '../support/table.mjs';

const SIGNPOST = projectPath('bin/signpost');
const EASY_COUNT = 30;
const TRICKY_SEEDS = 10;

export const method = `CPU of the whole process, start-up included, from seed 1.
Easy 20×20 is the mean of ${EASY_COUNT}, beside sgt-signpost --generate ${EASY_COUNT} 20x20c#1.
Tricky 7×7 is the slowest of seeds 1 to ${TRICKY_SEEDS}.`;

/** The puzzles that these arguments ask for are square. */
function generating(level, side, count = 1, seed = 1) {
  return ['generate', '--size', `${side}x${side}`, '--level', level, '--count', count, '--seed', seed];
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

/** Generates many easy 20×20 puzzles, since the peer's time for one varies widely. */
async function manyEasy(lab) {
  const name = `generate ${EASY_COUNT} easy 20×20`;
  const now = await cpuOf(lab, generating('easy', 20, EASY_COUNT));
  const peer = await lab.time([peerPath('sgt-signpost'), '--generate', EASY_COUNT, '20x20c#1']);
  return [
    figure(`${name}: each`, now / EASY_COUNT, 'ms'),
    figure(`${name}: each, sgt-signpost`, peer.cpu / EASY_COUNT, 'ms'),
    atLeast(20, `${name}: faster than sgt-signpost by`, peer.cpu / now, '×'),
  ];
}

/** Generates tricky 7×7 puzzles, each in a process of its own. */
async function tricky(lab) {
  const times = [];
  for (let seed = 1; seed <= TRICKY_SEEDS; seed++)
    times.push(await cpuOf(lab, generating('tricky', 7, 1, seed)));
  return [under(1000, 'generate tricky 7×7: slowest', Math.max(...times), 'ms')];
}

/** Takes each kind of work in turn. */
export async function measure(lab) {
  return [
    await solving(lab),
    await largest(lab, 'medium'),
    await largest(lab, 'hard'),
    ...(await manyEasy(lab)),
    ...(await tricky(lab)),
  ];
}
