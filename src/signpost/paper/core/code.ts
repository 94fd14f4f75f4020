import { encode } from 'uqr';
import { formatLink } from '../../puzzle/core/formats/link.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';

/** The largest QR code holds so many characters. */
export const LONGEST_LINK = 2953;

/** A scanner needs a white edge of so many modules round a code. */
export const QUIET_ZONE = 4;

/** A QR code's modules, row by row from the top, without the white edge. True is black. */
export type Code = readonly (readonly boolean[])[];

/** A code of the first version is 21 modules wide, and each further version adds four. */
function versionOf(modules: number): number {
  return (modules - 17) / 4;
}

/** Counts the modules across the smallest code that holds a link of some length. */
export function modulesFor(linkLength: number): number {
  // A fixed mask spares the search for the best one, which is most of the work.
  return encode('x'.repeat(linkLength), { border: 0, maskPattern: 0 }).size;
}

/** Makes the code of a puzzle's link. Where `modules` asks for a wider one, the spare room goes to error correction. */
export function codeOf(puzzle: Puzzle, modules = 21): Code {
  return encode(formatLink(puzzle), { border: 0, boostEcc: true, minVersion: versionOf(modules) }).data;
}
