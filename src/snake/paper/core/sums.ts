import { seededRandom, shuffled } from '../../../common/core/random.ts';
import type { Labels } from '../../board/core/labels/labels.ts';

export const SUM_KINDS = ['plus', 'minus', 'times'] as const;
/** A fresh seed for sums is below this, so that it is quick to copy from a footer. */
export const FRESH_SEEDS = 100_000;

export type SumKind = (typeof SUM_KINDS)[number];

/** A sum for each square, such as "7 × 8", and what it comes to. */
export interface Sums {
  readonly labels: Labels;
  readonly answers: ReadonlyMap<number, number>;
}

/** Each kind makes a sum and its answer from two numbers between 1 and 10. Taking away is adding, undone. */
const MAKERS: Readonly<Record<SumKind, (first: number, second: number) => [string, number]>> = {
  plus: (first, second) => [`${first} + ${second}`, first + second],
  minus: (first, second) => [`${first + second} − ${second}`, first],
  times: (first, second) => [`${first} × ${second}`, first * second],
};

/** Deals the hundred sums of a kind to squares 1 to `squares`. None comes again until all have been used. */
export function sumsFor(kind: SumKind, squares: number, seed: number): Sums {
  const random = seededRandom(seed);
  const pool = Array.from({ length: 100 }, (_, index) =>
    MAKERS[kind](Math.floor(index / 10) + 1, (index % 10) + 1),
  );
  const rounds = Array.from({ length: Math.ceil(squares / pool.length) }, () => shuffled(pool, random));
  const dealt = rounds.flat().slice(0, squares);
  return {
    labels: new Map(dealt.map(([sum], index) => [index + 1, sum])),
    answers: new Map(dealt.map(([, answer], index) => [index + 1, answer])),
  };
}
