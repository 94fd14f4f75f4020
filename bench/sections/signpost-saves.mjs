// Opening a long game.
import { projectPath } from '../support/lab.mjs';
import { startScreen } from '../support/screen.mjs';
import { under } from '../support/table.mjs';
import { cpuTimeOf } from '../support/usage.mjs';

const SIDE = 50;
const AREA = SIDE * SIDE;
const MOVES = 5000;

export const method = `CPU of the whole process, from exec until the window rests, for a ${SIDE}×${SIDE} save of ${MOVES} moves.
The moves build one chain of nearly all the squares, then cut and mend it.`;

/** The path runs up one column and down the next. */
function squareAfter(steps) {
  const [x, along] = [Math.floor(steps / SIDE), steps % SIDE];
  return (x % 2 === 0 ? along : SIDE - 1 - along) * SIDE + x;
}

/** Writes the save of a puzzle whose arrows follow that path, with a given in every tenth square of its first half. */
function longSave() {
  const squares = [];
  for (let steps = 0; steps < AREA; steps++) {
    const square = squareAfter(steps);
    const arrow =
      steps === AREA - 1 ? 'a' : { [SIDE]: 'a', 1: 'c', [-SIDE]: 'e' }[squareAfter(steps + 1) - square];
    const given = steps === AREA - 1 || (steps % 10 === 0 && steps < AREA / 2) ? steps + 1 : '';
    squares[(SIDE - 1 - Math.floor(square / SIDE)) * SIDE + (square % SIDE)] = `${given}${arrow}`;
  }
  /** Links the path's square after `steps` to the next one. */
  const link = (steps) => ({ kind: 'link', from: squareAfter(steps), to: squareAfter(steps + 1) });
  const moves = Array.from({ length: AREA - 4 }, (_, steps) => link(steps));
  for (let steps = AREA / 2 - 10; moves.length < MOVES; steps++)
    moves.push({ kind: 'cut', square: squareAfter(steps) }, link(steps));
  const puzzle = `${SIDE}x${SIDE}:${squares.join('')}`;
  return JSON.stringify({
    version: 1,
    puzzle,
    level: null,
    seconds: 0,
    hints: 0,
    links: 0,
    played: MOVES,
    moves,
  });
}

/** Opens the save in a window. */
export async function measure(lab) {
  const screen = await startScreen(lab);
  const { pid, close } = await screen.open([projectPath('bin/signpost'), lab.write('long.json', longSave())]);
  const cpu = cpuTimeOf(pid);
  await close();
  return [under(1000, `open a ${SIDE}×${SIDE} save of ${MOVES} moves`, cpu, 'ms')];
}
