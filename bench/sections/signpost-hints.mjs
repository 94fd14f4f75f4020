// Following hints alone, from the start to the end of generated puzzles.
import { projectPath } from '../support/lab.mjs';
import { mean } from '../support/statistics.mjs';
import { atMost, figure, under } from '../support/table.mjs';

const PUZZLES = 200;
const LEVELS = ['easy', 'medium', 'tricky', 'hard'];

export const method = `${PUZZLES} 7×7 puzzles of each level and ten hard 10×10, from seed 1, each solved by hints alone.
Hints are timed in-process, after the solutions are counted, as a window does on opening.`;

/** Generates some puzzles, and gives the hints that solve each. */
async function follow(lab, size, level, count) {
  const options = ['--size', size, '--level', level, '--count', count, '--seed', 1];
  const ids = await lab.run([projectPath('bin/signpost'), 'generate', ...options]);
  return JSON.parse(await lab.run([...(await lab.probe('signpost-hints')), ...ids.trim().split('\n')]));
}

/** Lists the lengths of the runs of trials between the links of a game. */
function runsOf({ hints }) {
  const runs = [0];
  for (const { kind } of hints) {
    if (kind === 'trial') runs[runs.length - 1]++;
    else runs.push(0);
  }
  return runs;
}

/** Counts a level's trials. Below tricky none is allowed, and hard has no limit. */
function countTrials(level, games) {
  const totals = games.map((game) => runsOf(game).reduce((sum, run) => sum + run));
  const longest = games.map((game) => Math.max(...runsOf(game)));
  const [inAll, inARow] = { easy: [0, 0], medium: [0, 0], tricky: [games[0].allowed, 2], hard: [] }[level];
  /** Gives a row with its limit, if it has one. */
  const row = (limit, what, value) =>
    limit === undefined
      ? figure(`hints, ${level}: ${what}`, value, 'trials')
      : atMost(limit, `hints, ${level}: ${what}`, value, 'trials');
  const searched = games.flatMap(({ hints }) => hints).filter(({ kind }) => kind === 'searched');
  return [
    row(undefined, 'mean for a puzzle', mean(totals)),
    row(inAll, 'most for a puzzle', Math.max(...totals)),
    row(undefined, 'most in a row, mean', mean(longest)),
    row(inARow, 'most in a row', Math.max(...longest)),
    atMost(0, `hints, ${level}: with no reason`, searched.length, 'hints'),
  ];
}

/** Times the hints of some games. */
function time(name, games) {
  const costs = games.flatMap(({ hints }) => hints.map(({ milliseconds }) => milliseconds));
  return [
    under(100, `${name}: mean`, mean(costs), 'ms'),
    under(100, `${name}: worst`, Math.max(...costs), 'ms'),
  ];
}

/** Follows the hints of each level, and times the hardest. */
export async function measure(lab) {
  const rows = [];
  for (const level of LEVELS) {
    const games = await follow(lab, '7x7', level, PUZZLES);
    rows.push(...countTrials(level, games), ...(level === 'tricky' ? time('hint, tricky 7×7', games) : []));
  }
  return [...rows, ...time('hint, hard 10×10', await follow(lab, '10x10', 'hard', 10))];
}
