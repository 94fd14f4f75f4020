import { type Chain, withinTurn } from './chain.ts';
import { Elimination } from './elimination.ts';

/** The throws that a turn earns by rolling again. They are solved for, so a loop of any length takes the same time. */
export class Rerolls {
  /** The work of one `addTo`, in squares visited. */
  readonly effort: number;
  readonly #system: Elimination;

  /** Covers the throws between some `squares`, which are in rising order. */
  constructor(chain: Chain, squares: readonly number[]) {
    const turn = withinTurn(chain);
    const involved = new Set<number>();
    turn.next.forEach((to, index) => {
      if (to < chain.goal) involved.add(to).add(Math.floor(index / chain.faces));
    });
    this.#system = Elimination.keep(
      turn,
      squares.filter((square) => involved.has(square)),
    );
    this.effort = this.#system.effort;
  }

  /** Changes the turns that begin on each square into the throws that they make from each square. */
  addTo(turns: Float64Array): void {
    this.#system.countThrows(turns);
  }
}
