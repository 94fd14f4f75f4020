import { seededRandom, shuffled } from '../../../common/core/random.ts';
import { goalOf } from '../../board/core/board.ts';
import { allJumps, type Game, type Square, withSquares } from '../../board/core/game.ts';

export const SUM_KINDS = ['plus', 'minus', 'times', 'divide'] as const;
/** A fresh seed for sums is below this, so that it is quick to copy from a footer. */
export const FRESH_SEEDS = 100_000;
/** The highest table, and the highest number in a range. */
export const MAX_SUM_NUMBER = 100;

export type SumKind = (typeof SUM_KINDS)[number];

/** Which sums are wanted: each number of the `range` with each of the `tables`. Neither list is empty. */
export interface SumChoice {
  readonly kind: SumKind;
  /** The numbers to add, take away, multiply or divide by. */
  readonly tables: readonly number[];
  /** The first numbers of `plus` and `times`, and the answers of `minus` and `divide`. */
  readonly range: readonly number[];
}

/** A sum, such as "7 × 8", and what it comes to. */
export type Sum = Required<Pick<Square, 'text' | 'answer'>>;

/** Taking away undoes adding, and dividing undoes multiplying, so every answer is a whole number above 0. */
const MAKERS: Readonly<Record<SumKind, (number: number, table: number) => [string, number]>> = {
  plus: (number, table) => [`${number} + ${table}`, number + table],
  minus: (number, table) => [`${number + table} − ${table}`, number],
  times: (number, table) => [`${number} × ${table}`, number * table],
  divide: (number, table) => [`${number * table} ÷ ${table}`, number],
};

/** Reads numbers and spans, such as "2, 5, 10" or "1-12", in rising order. It is null if any part is something else. */
export function parseNumbers(text: string): number[] | null {
  const parts = text.replace(/\s*[-–]\s*/g, '-').match(/[^\s,;]+/g) ?? [];
  const numbers = new Set<number>();
  for (const part of parts) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [lowest, highest] = [Number(first), Number(last)];
    if (!(lowest >= 1 && lowest <= highest && highest <= MAX_SUM_NUMBER)) return null;
    for (let number = lowest; number <= highest; number++) numbers.add(number);
  }
  return numbers.size > 0 ? [...numbers].sort((a, b) => a - b) : null;
}

/** Reads `KIND[:TABLES[:RANGE]]`, such as "times:2,5,10:1-12". A list that is left out is 1 to 10. */
export function parseSumChoice(text: string): SumChoice | null {
  const [name, ...lists] = text.split(':');
  const kind = SUM_KINDS.find((known) => known === name);
  const [tables, range] = [lists[0], lists[1]].map((list = '1-10') => parseNumbers(list));
  return kind && tables && range && lists.length <= 2 ? { kind, tables, range } : null;
}

/** Deals some sums in a random order. None comes again until all have been used. Seeds are promised to stay. */
export function dealSums({ kind, tables, range }: SumChoice, count: number, seed: number): Sum[] {
  const random = seededRandom(seed);
  const pool = range.flatMap((number) => tables.map((table) => MAKERS[kind](number, table)));
  const rounds = Array.from({ length: Math.ceil(count / pool.length) }, () => shuffled(pool, random));
  return rounds
    .flat()
    .slice(0, count)
    .map(([text, answer]) => ({ text, answer: `${answer}` }));
}

/** Puts a sum on every square that has no text, picture or action, as `render --sums` does. */
export function withSums(game: Game, choice: SumChoice, seed: number): Game {
  const sums = dealSums(choice, goalOf(game), seed).map((sum, index) => [index + 1, sum] as const);
  return withSquares(
    game,
    sums.filter(([square]) => !game.squares.has(square)),
  );
}

/** Tells whether a square holds a sum and its answer, and nothing else. */
function holdsSum({ text = '', answer = '', picture, action }: Square): boolean {
  return /^\d+ [+−×÷] \d+$/.test(text) && /^\d+$/.test(answer) && !picture && !action;
}

/** Takes the sums off a game, and leaves all else. */
export function withoutSums(game: Game): Game {
  return { ...game, squares: new Map([...game.squares].filter(([, square]) => !holdsSum(square))) };
}

/** Lists the squares that can take a new sum: those before the goal on which a pawn can rest, bare or with an old sum. */
export function squaresForSums(game: Game): number[] {
  const taken = new Set([...withoutSums(game).squares.keys(), ...allJumps(game).map(({ from }) => from)]);
  return Array.from({ length: goalOf(game) - 1 }, (_, index) => index + 1).filter(
    (square) => !taken.has(square),
  );
}

/** Replaces a game's sums with new ones, only where a pawn can meet them. */
export function withNewSums(game: Game, choice: SumChoice, seed: number): Game {
  const squares = squaresForSums(game);
  const sums = dealSums(choice, squares.length, seed);
  return withSquares(
    withoutSums(game),
    squares.map((square, index) => [square, sums[index]] as const),
  );
}
