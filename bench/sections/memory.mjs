// Whether a long game leaks, in the program or in the X server.
import { LARGEST_BOARD, seededRolls, USUAL_BOARD, writeEndlessBoard } from '../support/boards.mjs';
import { projectPath } from '../support/lab.mjs';
import { startScreen } from '../support/screen.mjs';
import { atMost } from '../support/table.mjs';
import { memoryOf, untilQuiet } from '../support/usage.mjs';

const WARMING_MOVES = 400;
const MOVES = 2400;
const KEY_GAP_MS = 6;
const SAMPLE_GAP_MS = 20;

export const method = `resident memory of bin/snake plus the X server, under a real key every ${KEY_GAP_MS} ms.
Growth is over ${MOVES} moves that follow ${WARMING_MOVES}; the peak, read every ${SAMPLE_GAP_MS} ms, is above the fresh window.`;

/** Throws unless the window shows that it made every move. */
async function confirmMoves(lab, pid, count) {
  const labels = await lab.run([...(await lab.probe('labels')), pid]);
  if (!new RegExp(`\\b${count}\\b`).test(labels)) throw new Error(`expected ${count} moves, saw:\n${labels}`);
}

/** Plays a long game on a board, and gives its rows. */
async function measureGame(lab, screen, board) {
  const game = await screen.open([projectPath('bin/snake'), writeEndlessBoard(lab, board)]);
  /** The memory of both processes now. */
  const total = () => memoryOf(game.pid) + memoryOf(screen.serverPid);
  /** Makes some moves, and gives the memory once they have been shown. */
  const totalAfter = async (moves) => {
    await screen.press(seededRolls(moves), KEY_GAP_MS);
    await untilQuiet(game.pid);
    return total();
  };
  const samples = [total()];
  const sampler = setInterval(() => samples.push(total()), SAMPLE_GAP_MS);
  const warm = await totalAfter(WARMING_MOVES);
  const last = await totalAfter(MOVES);
  clearInterval(sampler);
  await confirmMoves(lab, game.pid, WARMING_MOVES + MOVES);
  await game.close();
  return [
    atMost(10, `snake, side ${board.side}: growth in ${MOVES} moves`, last - warm, 'MB'),
    atMost(60, `snake, side ${board.side}: peak above start`, Math.max(...samples, last) - samples[0], 'MB'),
  ];
}

/** Plays on a usual board and on the largest. */
export async function measure(lab) {
  const screen = await startScreen(lab);
  const rows = [];
  for (const board of [USUAL_BOARD, LARGEST_BOARD]) rows.push(...(await measureGame(lab, screen, board)));
  return rows;
}
