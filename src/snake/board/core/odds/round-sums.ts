import { type Count, TIE } from './analysis.ts';

/** Numbers that agree this well show that every later round ends the same share of the games. */
export const CONVERGED = 1e-11;
/** The share of games that `nineInTen` leaves unfinished. */
const ONE_IN_TEN = 0.1;

/** Sums a group's figures round by round from the odds of one player, since pawns never hinder each other. */
export class RoundSums {
  rounds = 0;
  meanRounds = 0;
  meanTurns = 0;
  nineInTen: Count = 'out-of-reach';
  /** The chance that one player alone has not yet finished. */
  unfinished = 1;
  readonly seatChances: number[];

  /** Starts before the first round. */
  constructor(players: number) {
    this.seatChances = new Array(players).fill(0);
  }

  /** The chance that nobody has won yet. */
  get open(): number {
    return this.unfinished ** this.seatChances.length;
  }

  /** Adds a round in which one player alone finishes with the chance `won`, and is left `unfinished`. Returns its turns. */
  addRound(won: number, unfinished: number): number {
    const turns = this.#addTurns(this.open, won / this.unfinished, unfinished / this.unfinished);
    this.unfinished = unfinished;
    this.rounds++;
    if (this.nineInTen === 'out-of-reach' && this.open <= ONE_IN_TEN + TIE) this.nineInTen = this.rounds;
    return turns;
  }

  /** Adds all remaining rounds as a geometric series, in which every turn wins with the same chance. Returns their turns. */
  addRest(winning: number): number {
    const logOfGoingOn = this.seatChances.length * Math.log1p(-winning);
    const more = Math.log(ONE_IN_TEN / this.open) / logOfGoingOn;
    const [soonest, latest] = [1 - CONVERGED, 1 + CONVERGED].map((error) => Math.ceil(more * error));
    if (this.nineInTen === 'out-of-reach' && soonest === latest) this.nineInTen = this.rounds + soonest;
    return this.#addTurns(this.open / -Math.expm1(logOfGoingOn), winning, 1 - winning);
  }

  /** Adds the turns of a round that is begun `begun` times a game. Each turn wins or goes on with the given chances. */
  #addTurns(begun: number, winning: number, goingOn: number): number {
    let turns = 0;
    for (let seat = 0, taken = begun; seat < this.seatChances.length; seat++, taken *= goingOn) {
      turns += taken;
      this.seatChances[seat] += taken * winning;
    }
    this.meanRounds += begun;
    this.meanTurns += turns;
    return turns;
  }
}
