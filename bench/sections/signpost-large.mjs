// Large puzzles, beside an earlier release and Simon Tatham's generator.
import { join } from 'node:path';
import { BASELINE, buildBaseline } from '../support/baseline.mjs';
import { peerPath, projectPath } from '../support/lab.mjs';
import { atLeast, figure, under } from '../support/table.mjs';

const SIGNPOST = projectPath('bin/signpost');
const EASY_COUNT = 30;
const TRICKY_SEEDS = 10;

export const method = `CPU of the whole process, start-up included, from seed 1. The baseline is ${BASELINE}, built from the git
history, and must print the same puzzles. Easy 20×20 is the mean of ${EASY_COUNT}, beside sgt-signpost --generate ${EASY_COUNT} 20x20c#1.
Tricky 7×7 is the slowest of seeds 1 to ${TRICKY_SEEDS}.`;

/** The puzzles that these arguments ask for are square. */
function generating(level, side, count = 1, seed = 1) {
  return ['generate', '--size', `${side}x${side}`, '--level', level, '--count', count, '--seed', seed];
}

/** Times a command of ours and of the baseline's, and throws unless they print the same. */
async function timeBoth(lab, baseline, args) {
  const ours = await lab.time([SIGNPOST, ...args]);
  const theirs = await lab.time([baseline, ...args]);
  if (ours.output !== theirs.output) throw new Error(`${args.join(' ')} differs from ${BASELINE}`);
  return { now: ours.cpu, before: theirs.cpu };
}

/** Solves a generated hard 30×30. */
async function solving(lab, baseline) {
  const file = lab.write('hard.txt', await lab.run([SIGNPOST, ...generating('hard', 30)]));
  const { now, before } = await timeBoth(lab, baseline, ['solve', file]);
  return [under(2000, 'solve hard 30×30', now, 'ms'), figure(`solve hard 30×30, ${BASELINE}`, before, 'ms')];
}

/** Generates a puzzle of the largest size. */
async function largest(lab, baseline, level) {
  const name = `generate ${level} 50×50`;
  const { now, before } = await timeBoth(lab, baseline, generating(level, 50));
  return [
    figure(name, now, 'ms'),
    figure(`${name}, ${BASELINE}`, before, 'ms'),
    atLeast(3, `${name}: faster by`, before / now, '×'),
  ];
}

/** Generates many easy 20×20 puzzles, since the peer's time for one varies widely. */
async function manyEasy(lab, baseline) {
  const name = `generate ${EASY_COUNT} easy 20×20`;
  const { now, before } = await timeBoth(lab, baseline, generating('easy', 20, EASY_COUNT));
  const peer = await lab.time([peerPath('sgt-signpost'), '--generate', EASY_COUNT, '20x20c#1']);
  return [
    figure(`${name}: each`, now / EASY_COUNT, 'ms'),
    figure(`${name}: each, ${BASELINE}`, before / EASY_COUNT, 'ms'),
    figure(`${name}: each, sgt-signpost`, peer.cpu / EASY_COUNT, 'ms'),
    atLeast(20, `${name}: faster than sgt-signpost by`, peer.cpu / now, '×'),
  ];
}

/** Generates tricky 7×7 puzzles, each in a process of its own. */
async function tricky(lab) {
  const times = [];
  for (let seed = 1; seed <= TRICKY_SEEDS; seed++)
    times.push((await lab.time([SIGNPOST, ...generating('tricky', 7, 1, seed)])).cpu);
  return [under(1000, 'generate tricky 7×7: slowest', Math.max(...times), 'ms')];
}

/** Builds the baseline, then takes each kind of work in turn. */
export async function measure(lab) {
  const baseline = join(await buildBaseline(lab), 'bin/signpost');
  return [
    ...(await solving(lab, baseline)),
    ...(await largest(lab, baseline, 'medium')),
    ...(await largest(lab, baseline, 'hard')),
    ...(await manyEasy(lab, baseline)),
    ...(await tricky(lab)),
  ];
}
