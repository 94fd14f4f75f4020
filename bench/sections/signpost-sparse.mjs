// Solving puzzles whose givens are few and fall at random: the solver's hardest work.
import { projectPath } from '../support/lab.mjs';
import { atLeast } from '../support/table.mjs';

const SIDE = 15;
const ONE_IN = 8;
const COUNT = 20;
const WANTED = 18;
const SECONDS = 2;

export const method = `One run of signpost solve --timeout ${SECONDS} for each of ${COUNT} seeded puzzles, which give their ends and one
square in ${ONE_IN} at random. A run counts if it has a verdict within ${SECONDS} s of CPU, start-up included.`;

/** Counts the puzzles that are decided in time. */
export async function measure(lab) {
  const ids = await lab.run([...(await lab.probe('signpost-sparse')), SIDE, ONE_IN, COUNT]);
  let decided = 0;
  for (const id of ids.trim().split('\n')) {
    const { output, cpu } = await lab.time([projectPath('bin/signpost'), 'solve', '--timeout', SECONDS, id]);
    if (output.startsWith('none')) throw new Error(`no solution was found for ${id}`);
    if (!output.startsWith('undecided') && cpu <= 1000 * SECONDS) decided++;
  }
  const what = `solve ${SIDE}×${SIDE}, one given in ${ONE_IN}: within ${SECONDS} s`;
  return [atLeast(WANTED, what, decided, `of ${COUNT}`)];
}
