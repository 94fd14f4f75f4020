// Generating and solving, beside Simon Tatham's generator.
import { peerPath, projectPath } from '../support/lab.mjs';
import { mean } from '../support/statistics.mjs';
import { atLeast, atMost, figure, under } from '../support/table.mjs';

const SIGNPOST = projectPath('bin/signpost');

/** `speedUp` is against the peer, and then so are the givens. The peer makes no 30×30 within a minute. */
const WORK = [
  { level: 'easy', side: 10, count: 200, speedUp: 4 },
  { level: 'easy', side: 15, count: 50, speedUp: 10 },
  { level: 'easy', side: 20, count: 30, speedUp: 30 },
  { level: 'easy', side: 30, count: 1, milliseconds: 3000 },
  { level: 'hard', side: 7, count: 20, milliseconds: 1000, givens: 8.5 },
  { level: 'hard', side: 10, count: 10, milliseconds: 5000, givens: 24 },
];

export const method = `CPU of the whole process, start-up included, for each puzzle, from seed 1, beside
sgt-signpost --generate N WxHc#1. Solving is one run of signpost solve over all of our puzzles.`;

/** Runs a generator, and gives its IDs, the time for each and their mean count of givens. */
async function timeGenerator(lab, command) {
  const { output, cpu } = await lab.time(command);
  const ids = output.trim().split('\n');
  return {
    ids,
    each: cpu / ids.length,
    givens: mean(ids.map((id) => id.split(':')[1].match(/\d+/g).length)),
  };
}

/** Sets our figures beside the peer's for the same work. */
async function againstPeer(lab, name, ours, { side, count, speedUp }) {
  const peer = await timeGenerator(lab, [
    peerPath('sgt-signpost'),
    '--generate',
    count,
    `${side}x${side}c#1`,
  ]);
  return [
    figure(`${name}: each`, ours.each, 'ms'),
    figure(`${name}: each, sgt-signpost`, peer.each, 'ms'),
    atLeast(speedUp, `${name}: faster by`, peer.each / ours.each, '×'),
    atMost(Number(peer.givens.toFixed(1)), `${name}: against sgt-signpost's`, ours.givens, 'givens'),
  ];
}

/** Generates each kind of puzzle, then solves them all. */
export async function measure(lab) {
  const [rows, ids] = [[], []];
  for (const work of WORK) {
    const { level, side, count, speedUp, milliseconds, givens } = work;
    const name = `generate ${level} ${side}×${side}`;
    const options = ['--size', `${side}x${side}`, '--level', level, '--count', count, '--seed', 1];
    const ours = await timeGenerator(lab, [SIGNPOST, 'generate', ...options]);
    ids.push(...ours.ids);
    if (speedUp) rows.push(...(await againstPeer(lab, name, ours, work)));
    else {
      rows.push(under(milliseconds, `${name}: each`, ours.each, 'ms'));
      rows.push(givens ? atMost(givens, name, ours.givens, 'givens') : figure(name, ours.givens, 'givens'));
    }
  }
  const { output, cpu } = await lab.time([SIGNPOST, 'solve', lab.write('ids.txt', ids.join('\n'))]);
  if (output.match(/^unique\t/gm)?.length !== ids.length) throw new Error('a generated puzzle is not unique');
  return [...rows, under(5000, `solve all ${ids.length} of them`, cpu, 'ms')];
}
