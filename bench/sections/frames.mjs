// What a frame of motion costs.
import { LARGEST_BOARD, USUAL_BOARD, writeEndlessBoard } from '../support/boards.mjs';
import { projectPath } from '../support/lab.mjs';
import { startScreen } from '../support/screen.mjs';
import { mean } from '../support/statistics.mjs';
import { figure, under } from '../support/table.mjs';

const MOVES = 8;
const LIMIT_MS = 8;
const LAYOUT_LIMIT_MS = 100;

export const method = `every frame of ${MOVES} whole moves in the game's window, on seeded boards of random jumps, and of
real drags in signpost.
Wall time from the frame clock's before-paint until, after after-paint, the X server has answered a sync.
Laying out jumps is timed once, in a fresh process.`;

/** Times the frames on a usual board, on the largest, and on a large puzzle. */
export async function measure(lab) {
  await startScreen(lab);
  const probe = await lab.probe('snake-frames');
  const rows = [];
  for (const board of [USUAL_BOARD, LARGEST_BOARD]) {
    const costs = JSON.parse(await lab.run([...probe, writeEndlessBoard(lab, board), MOVES]));
    const name = `snake, side ${board.side}, ${board.jumps} jumps`;
    rows.push(
      under(LIMIT_MS, `${name}: mean frame`, mean(costs), 'ms'),
      under(LIMIT_MS, `${name}: worst frame`, Math.max(...costs), 'ms'),
    );
  }
  const layoutProbe = await lab.probe('snake-layout');
  const layout = Number(await lab.run([...layoutProbe, writeEndlessBoard(lab, LARGEST_BOARD)]));
  rows.push(
    under(
      LAYOUT_LIMIT_MS,
      `snake, side ${LARGEST_BOARD.side}, ${LARGEST_BOARD.jumps} jumps: laying them out`,
      layout,
      'ms',
    ),
  );
  const id = await lab.run([projectPath('bin/signpost'), 'generate', '--size', '30x30', '--seed', 1]);
  const { drag, move } = JSON.parse(await lab.run([...(await lab.probe('signpost-frames')), id.trim()]));
  const [, numbers] = (await lab.run([projectPath('bin/signpost'), 'solve', id.trim()])).trim().split('\t');
  const { win, trace } = JSON.parse(
    await lab.run([...(await lab.probe('signpost-path-frames')), id.trim(), numbers]),
  );
  return [
    ...rows,
    under(LIMIT_MS, 'signpost 30×30: mean frame of a drag', mean(drag), 'ms'),
    under(LIMIT_MS, 'signpost 30×30: worst frame of a drag', Math.max(...drag), 'ms'),
    under(LIMIT_MS, 'signpost 30×30: mean frame of tracing a chain', mean(trace), 'ms'),
    under(LIMIT_MS, 'signpost 30×30: mean frame of the win', mean(win), 'ms'),
    figure('signpost 30×30: mean frame after a link', mean(move), 'ms'),
  ];
}
