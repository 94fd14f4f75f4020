import { seededRandom } from '../../../../common/core/random.ts';
import type { Task } from '../../../../common/core/task.ts';
import type { Rules } from '../rules.ts';
import type { Chain } from './chain.ts';
import { Playouts } from './playouts.ts';

const SEED = 1;
/** The standard error that is good enough. An estimate is off by four of them, or 1%, less than once in 10,000 times. */
const ERROR = 0.0025;
/** Fewer games say too little about their own spread. */
const FEWEST_GAMES = 1000;
/** Play is given up after this many rolls, which take a second or two, or after this many in one game. */
const MOST_ROLLS = 5e7;
const MOST_ROLLS_IN_GAME = 1e6;
const ROLLS_PER_SLICE = 20_000;

/** A group's figures, from seeded play. The means are within 1%. */
export interface Estimate {
  readonly meanRounds: number;
  readonly meanTurns: number;
  /** Each is within 0.01. Null if too few games could be played for that. */
  readonly seatChances: readonly number[] | null;
  /** The share of the games that ended in each round. */
  readonly curve: readonly number[];
  /** The mean throws of a game from each square. */
  readonly throws: Float64Array;
  /** The work that it took. */
  readonly rolls: number;
}

/** Pawns that bump each other play no separate games, and together they have too many positions to solve. */
export function isEstimated({ bump }: Rules, players: number): boolean {
  return bump && players > 1;
}

/** The results of played games, summed up. */
class Sample {
  games = 0;
  turns = 0;
  rounds = 0;
  readonly wins: number[];
  readonly gamesByRounds = [0];
  #squaredTurns = 0;

  /** Starts with no games. */
  constructor(players: number) {
    this.wins = new Array(players).fill(0);
  }

  /** Adds a game that was won in this turn, counting everyone's. */
  add(turns: number): void {
    const rounds = Math.ceil(turns / this.wins.length);
    this.games++;
    this.turns += turns;
    this.#squaredTurns += turns * turns;
    this.rounds += rounds;
    this.wins[(turns - 1) % this.wins.length]++;
    while (this.gamesByRounds.length <= rounds) this.gamesByRounds.push(0);
    this.gamesByRounds[rounds]++;
  }

  /** Tells whether the mean length is known to 1% of itself. */
  knowsMean(): boolean {
    const { games, turns } = this;
    return games >= FEWEST_GAMES && this.#squaredTurns / turns ** 2 - 1 / games <= ERROR ** 2;
  }

  /** Tells whether each seat's chance is known to 1% of what `scale` makes of it. */
  knowsSeats(scale: (chance: number) => number): boolean {
    return this.wins.every((wins) => {
      const chance = wins / this.games;
      return (chance * (1 - chance)) / this.games <= (ERROR * scale(chance)) ** 2;
    });
  }
}

/**
 * Plays seeded games until the figures are known, or returns null if they take too long. While fewer than `spareRolls`
 * have been made, it plays on until each seat's chance is within 1% of itself.
 */
export function* estimateOf(chain: Chain, players: number, spareRolls = 0): Task<Estimate | null> {
  const [playouts, sample] = [new Playouts(chain, players, seededRandom(SEED)), new Sample(players)];
  /** Tells whether enough games have been played. */
  const suffices = (): boolean =>
    sample.knowsMean() && sample.knowsSeats((chance) => (playouts.rolls < spareRolls ? chance : 1));
  while (playouts.rolls < MOST_ROLLS && !suffices()) {
    for (const pause = playouts.rolls + ROLLS_PER_SLICE; playouts.rolls < pause; ) {
      const turns = playouts.play(2 * MOST_ROLLS_IN_GAME, MOST_ROLLS_IN_GAME);
      if (turns === null) return null;
      sample.add(turns);
    }
    yield;
  }
  if (!sample.knowsMean()) return null;
  /** Averages a count over the games. */
  const perGame = (count: number): number => count / sample.games;
  return {
    meanRounds: perGame(sample.rounds),
    meanTurns: perGame(sample.turns),
    seatChances: sample.knowsSeats(() => 1) ? sample.wins.map(perGame) : null,
    curve: sample.gamesByRounds.map(perGame),
    throws: playouts.throws.map(perGame),
    rolls: playouts.rolls,
  };
}

/** Finds the first round by which a share of the games is over. */
export function roundReaching({ curve }: Estimate, share: number): number {
  let round = 0;
  for (let over = 0; over < share && round < curve.length - 1; over += curve[round]) round++;
  return round;
}
