// How soon Signpost's editor shows its verdict on a change.
import { projectPath } from '../support/lab.mjs';
import { startScreen } from '../support/screen.mjs';
import { median } from '../support/statistics.mjs';
import { atLeast, atMost, figure } from '../support/table.mjs';

const LIMIT_MS = 100;
const SIDES = [6, 10];
const LEVELS = ['easy', 'medium', 'tricky', 'hard'];
const ONE_IN = [8, 20];
const PUZZLES = 3;
const ROUNDS = 3;

export const method = `${PUZZLES} puzzles of each kind, from seed 1, each in a new window. ${ROUNDS} times, real keys hide a given, give a
number and turn an arrow, and undo each. Wall time from the key press until the X server has the frame with the verdict,
and the one with its details: the level and score, or the squares at fault. A wait is cut off at 3 s.`;

/** Edits some puzzles, and gives the rows of their times. */
async function time(lab, probe, name, ids) {
  const times = [];
  for (const id of ids.trim().split('\n')) times.push(...JSON.parse(await lab.run([...probe, id, ROUNDS])));
  /** Tells in what share of the changes a part came in time. */
  const inTime = (part) => (100 * times.filter((change) => change[part] <= LIMIT_MS).length) / times.length;
  const whole = times.map(({ details }) => details);
  return [
    atLeast(100, `editor, ${name}: verdict within ${LIMIT_MS} ms`, inTime('verdict'), '%'),
    atLeast(100, `editor, ${name}: with details`, inTime('details'), '%'),
    figure(`editor, ${name}: with details, median`, median(whole), 'ms'),
    atMost(LIMIT_MS, `editor, ${name}: with details, worst`, Math.max(...whole), 'ms'),
  ];
}

/** Times the edits of generated puzzles of each level, and of sparse ones. */
export async function measure(lab) {
  await startScreen(lab);
  const [probe, sparse] = [await lab.probe('signpost-editor'), await lab.probe('signpost-sparse')];
  const rows = [];
  for (const side of SIDES) {
    for (const level of LEVELS) {
      const options = ['--size', `${side}x${side}`, '--level', level, '--count', PUZZLES, '--seed', 1];
      const ids = await lab.run([projectPath('bin/signpost'), 'generate', ...options]);
      rows.push(...(await time(lab, probe, `${side}×${side} ${level}`, ids)));
    }
    for (const oneIn of ONE_IN) {
      const ids = await lab.run([...sparse, side, oneIn, PUZZLES]);
      rows.push(...(await time(lab, probe, `${side}×${side}, one given in ${oneIn}`, ids)));
    }
  }
  return rows;
}
