// Snakes and Ladders boards to measure on, the same in every run.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

const DIE_FACES = 6;

export const USUAL_BOARD = { side: 10, jumps: 20 };
export const LARGEST_BOARD = { side: 100, jumps: 1000 };

/** Writes a board of random jumps and returns its path. Six snakes bar the goal, so dice never end the game. */
export function writeEndlessBoard(lab, { side, jumps }) {
  const generator = mersenne(side);
  const barrier = side * side - DIE_FACES;
  const free = Array.from({ length: barrier - 1 }, (_, index) => index + 1);
  /** Picks a square that no jump touches yet. */
  const takeSquare = () => free.splice(uniformInt(generator, 0, free.length - 1), 1)[0];
  const lines = Array.from(
    { length: jumps },
    (_, index) => `${index < DIE_FACES ? barrier + index : takeSquare()} ${takeSquare()}`,
  );
  return lab.write(`side-${side}.txt`, [side, ...lines].join('\n'));
}

/** Rolls a die `count` times. */
export function seededRolls(count) {
  const generator = mersenne(count);
  return Array.from({ length: count }, () => uniformInt(generator, 1, DIE_FACES));
}
