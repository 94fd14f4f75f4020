import { failure, type Result, success } from '../../../common/core/result.ts';
import { MAX_SIDE } from '../../board/core/board.ts';
import { extentOf } from './extent.ts';
import type { ImportFault, ImportNote, PossibleSide, Reading, SizeClaim } from './reading.ts';

/** The side of the printed game, which contests and interviews take for granted. */
export const USUAL_SIDE = 10;

/** Up to here, a size that cannot count the squares of a square board is a side, however low the jumps are. */
const LARGEST_PLAIN_SIDE = 15;

type FoundSide = Result<{ readonly side: number; readonly notes: readonly ImportNote[] }, ImportFault>;

/** What the jumps show of the board. */
interface Evidence {
  readonly count: number;
  readonly highest: number;
  /** The smallest side that holds them all. */
  readonly smallest: number;
}

/** Accepts a side, if it is within the limit. */
function foundSide(side: number, { at }: Pick<SizeClaim, 'at'>, ...notes: ImportNote[]): FoundSide {
  if (Number.isInteger(side) && side >= 1 && side <= MAX_SIDE) return success({ side, notes });
  return failure({ kind: 'bad-side', value: side, at });
}

/** The side is undefined unless `squares` is a square number. */
function rootOf(squares: number): number | undefined {
  return Number.isInteger(Math.sqrt(squares)) ? Math.sqrt(squares) : undefined;
}

/** Takes a number as the count of squares. */
function asSquares(claim: SizeClaim, kind: 'as-squares' | 'size-as-squares' = 'as-squares'): FoundSide {
  const { value, at } = claim;
  const side = rootOf(value);
  if (side === undefined) return failure({ kind: 'not-square-count', value, at });
  return foundSide(side, claim, { kind, value, at });
}

/** Holds a claim against a side that is known. */
function confirm(claim: SizeClaim, side: number, { count }: Evidence): FoundSide | undefined {
  const { meaning, value, at } = claim;
  if (meaning !== 'squares' && value === side) return foundSide(side, claim);
  if (['squares', 'size', 'bare'].includes(meaning) && value === side * side) return asSquares(claim);
  if (meaning === 'bare' && value === count) return foundSide(side, claim, { kind: 'as-jumps', value, at });
  return undefined;
}

/** Reads a named size: as the count of squares if no square is above it, and else as the side. */
function fromSize(claim: SizeClaim, { count, highest }: Evidence): FoundSide {
  const { value, at } = claim;
  const root = rootOf(value);
  if (value > MAX_SIDE) return asSquares(claim);
  if (highest > value || value <= 1) return foundSide(value, claim);
  if (root === undefined) {
    const plain = count === 0 || value <= LARGEST_PLAIN_SIDE;
    return plain ? foundSide(value, claim) : failure({ kind: 'not-square-size', value, at });
  }
  if (count > 0) return asSquares(claim, 'size-as-squares');
  const readings: PossibleSide[] = [
    { meaning: 'side', value, side: value },
    { meaning: 'squares', value, side: root },
  ];
  return failure({ kind: 'ambiguous', readings, at });
}

/** Reads a number without a name, which is the side unless it can also count the squares or the jumps. */
function fromBare(claim: SizeClaim, { count, highest, smallest }: Evidence): FoundSide {
  const { value, at } = claim;
  const root = rootOf(value);
  const covers = count > 0 && highest <= value;
  const counts = count > 0 && value === count && smallest <= MAX_SIDE;
  if (value > MAX_SIDE && root !== undefined && covers && !counts) return asSquares(claim);
  if (counts && smallest === value) return foundSide(value, claim, { kind: 'maybe-jumps', value, at });

  const others: PossibleSide[] = [];
  if (covers && root !== undefined) others.push({ meaning: 'squares', value, side: root });
  if (counts) others.push({ meaning: 'jumps', value, side: smallest });
  if (others.length === 0) {
    const doubtful = covers && value > LARGEST_PLAIN_SIDE;
    return doubtful ? failure({ kind: 'not-square-size', value, at }) : foundSide(value, claim);
  }
  const fits = value >= smallest && value <= MAX_SIDE;
  const readings: PossibleSide[] = fits ? [{ meaning: 'side', value, side: value }, ...others] : others;
  return failure({ kind: 'ambiguous', readings, at });
}

/** Finds the side of a file that gives none: the usual one of its kind, or else the user must choose. */
function withoutSize({ sizes }: Reading, { highest, smallest }: Evidence): FoundSide {
  const usual = sizes.find(({ meaning, value }) => meaning === 'usual' && value >= smallest);
  if (usual) return foundSide(usual.value, usual, { kind: 'usual-side', side: usual.value });
  if (smallest > MAX_SIDE) return foundSide(MAX_SIDE, {});
  const readings: PossibleSide[] = [{ meaning: 'smallest', value: highest, side: smallest }];
  if (smallest < USUAL_SIDE) readings.push({ meaning: 'usual', value: highest, side: USUAL_SIDE });
  return failure({ kind: 'ambiguous', readings });
}

/** Finds the side that the clearest of a file's claims gives, or else the one that the user gave. */
function chooseSide(reading: Reading, evidence: Evidence, given?: number): FoundSide {
  /** Finds the first claim with one of some meanings. */
  const find = (...meanings: SizeClaim['meaning'][]): SizeClaim | undefined =>
    reading.sizes.find(({ meaning }) => meanings.includes(meaning));
  const [side, squares, size, bare] = [
    find('side', 'rows', 'columns'),
    find('squares'),
    find('size'),
    find('bare'),
  ];
  if (side) return foundSide(side.value, side);
  if (squares) return asSquares(squares);
  if (given !== undefined) return foundSide(given, {});
  if (size) return fromSize(size, evidence);
  return bare ? fromBare(bare, evidence) : withoutSize(reading, evidence);
}

/** Decides the side. One that the user gives picks among readings or supplies what is missing, but never overrules the file. */
export function findSide(reading: Reading, given?: number): FoundSide {
  const evidence = { count: reading.jumps.length, ...extentOf(reading.jumps) };
  const chosen = chooseSide(reading, evidence, given);
  if (!chosen.ok) return chosen;

  const side = given ?? chosen.value.side;
  const claims = reading.sizes.filter(({ meaning }) => meaning !== 'usual');
  const notes = [...chosen.value.notes];
  for (const claim of claims) {
    const { value, at } = claim;
    const confirmed = confirm(claim, side, evidence);
    if (!confirmed)
      return failure({ kind: given === undefined ? 'two-sizes' : 'other-side', value, side, at });
    const noted = notes.some((note) => 'value' in note && note.value === value);
    if (confirmed.ok && !noted) notes.push(...confirmed.value.notes);
  }
  if (given !== undefined && claims.length === 0) notes.push({ kind: 'given-side', side });
  return success({ side, notes });
}
