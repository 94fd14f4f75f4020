import type { Game } from '../game.ts';
import { allJumps } from '../game.ts';
import { chainOf, fewestMoves, restingSquares, stepOf } from './chain.ts';

/** Something legal that a board's maker probably did not mean. */
export type Warning =
  | { readonly kind: 'unwinnable' }
  | { readonly kind: 'trap'; readonly square: number }
  | { readonly kind: 'unreached'; readonly index: number };

/** Finds what dice cannot do in a legal game. */
export function findWarnings(game: Game): Warning[] {
  const chain = chainOf(game);
  const [fewest, resting] = [fewestMoves(chain), restingSquares(chain)];
  const warnings: Warning[] = [];
  const trap = resting.find((square) => fewest[square] < 0);
  if (trap !== undefined) warnings.push(trap === 0 ? { kind: 'unwinnable' } : { kind: 'trap', square: trap });
  const landedOn = new Uint8Array(chain.goal);
  for (const square of resting)
    for (let face = 0; face < chain.faces; face++)
      landedOn[stepOf(chain, square * chain.faces + face).landing] = 1;
  allJumps(game).forEach(({ from }, index) => {
    if (!landedOn[from]) warnings.push({ kind: 'unreached', index });
  });
  return warnings;
}
