// The cost of exact odds, and of boards made to order.
import { writeRandomBoard } from '../support/boards.mjs';
import { projectPath } from '../support/lab.mjs';
import { median } from '../support/statistics.mjs';
import { figure, under } from '../support/table.mjs';

const WORKSHOP = projectPath('bin/snake-board');
const RUNS = 5;

export const method = `CPU of the whole process, median of ${RUNS} runs, on seeded boards with a random jump for every ten squares.
The editor's analysis is timed in-process, median of 50. Generating is the slowest of ${RUNS} seeds.
Tuning is timed in-process, and is the slowest of six lengths.`;

/** Runs a command several times, and measures the CPU time of each run. */
async function timeRuns(lab, argumentsOf) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push((await lab.time([WORKSHOP, ...argumentsOf(run)])).cpu);
  return times;
}

/** Analyses ever larger boards, generates the usual ones, tunes the classic one, and draws a poster. */
export async function measure(lab) {
  const usual = writeRandomBoard(lab, { side: 10, jumps: 20 });
  const costs = JSON.parse(await lab.run([...(await lab.probe('snake-analysis')), usual, 50]));
  const rows = [under(5, 'odds in the editor, side 10, 20 jumps', median(costs), 'ms')];
  for (const side of [10, 30, 50, 70, 100]) {
    const board = { side, jumps: side ** 2 / 10 };
    const cpu = median(await timeRuns(lab, () => ['analyze', '--json', writeRandomBoard(lab, board)]));
    const name = `analyze --json, side ${side}, ${board.jumps} jumps`;
    rows.push(side === 100 ? under(500, name, cpu, 'ms') : figure(name, cpu, 'ms'));
  }
  const crowded = writeRandomBoard(lab, { side: 100, jumps: 4990 });
  rows.push(
    under(
      10_000,
      'analyze, side 100, 4990 jumps, one run',
      (await lab.time([WORKSHOP, 'analyze', crowded])).cpu,
      'ms',
    ),
  );
  for (const [side, mean] of [
    [6, 12],
    [10, 20],
    [10, 60],
  ]) {
    const times = await timeRuns(lab, (seed) => ['generate', '--side', side, '--mean', mean, '--seed', seed]);
    rows.push(under(2000, `generate side ${side}, mean ${mean}`, Math.max(...times), 'ms'));
  }
  const tune = [...(await lab.probe('snake-tune')), projectPath('data/boards/classic.txt')];
  for (const [players, name, lengths] of [
    [1, '15 to 100 moves', [15, 20, 30, 45, 60, 100]],
    [4, '8 to 40 rounds for four', [8, 12, 15, 20, 30, 40]],
  ]) {
    const times = JSON.parse(await lab.run([...tune, players, ...lengths]));
    rows.push(under(2000, `tune classic, ${name}`, Math.max(...times), 'ms'));
  }
  const large = writeRandomBoard(lab, { side: 100, jumps: 200 });
  const options = ['--sums', 'plus', '--seed', 1, '--poster', '6x6', '--paper', 'a3'];
  const poster = await lab.time([WORKSHOP, 'render', large, ...options, '-o', lab.write('poster.pdf', '')]);
  rows.push(figure('the largest poster: side 100 with sums, one run', poster.cpu, 'ms'));
  return rows;
}
