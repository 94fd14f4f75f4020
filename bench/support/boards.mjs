// Snakes and Ladders boards to measure on, the same in every run.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

const DIE_FACES = 6;

export const USUAL_BOARD = { side: 10, jumps: 20 };
export const LARGEST_BOARD = { side: 100, jumps: 1000 };

/** Writes a board of random jumps and returns its path. The first `barred` are snakes just before the goal. */
export function writeRandomBoard(lab, { side, jumps }, barred = 0) {
  const generator = mersenne(side);
  const barrier = side * side - barred;
  const free = Array.from({ length: barrier - 1 }, (_, index) => index + 1);
  /** Picks a square that no jump touches yet. */
  const takeSquare = () => free.splice(uniformInt(generator, 0, free.length - 1), 1)[0];
  const lines = Array.from(
    { length: jumps },
    (_, index) => `${index < barred ? barrier + index : takeSquare()} ${takeSquare()}`,
  );
  return lab.write(`side-${side}.txt`, [side, ...lines].join('\n'));
}

/** Writes a random board on which six snakes bar the goal, so that dice never end the game. */
export function writeEndlessBoard(lab, board) {
  return writeRandomBoard(lab, board, DIE_FACES);
}

/** Rolls a die `count` times. */
export function seededRolls(count) {
  const generator = mersenne(count);
  return Array.from({ length: count }, () => uniformInt(generator, 1, DIE_FACES));
}
