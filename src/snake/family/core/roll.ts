import type { Random } from '../../../common/core/random.ts';
import type { Rules } from '../../board/core/rules.ts';

/** The face that each die shows. */
export type Roll = readonly number[];

/** Throws all of a game's dice. */
export function throwDice({ dice }: Rules, random: Random): Roll {
  return dice.map((faces) => random(1, faces));
}

/** Adds up the dice. */
export function totalOf(roll: Roll): number {
  return roll.reduce((total, face) => total + face, 0);
}

/** Tells whether a die with so many faces has this one. */
export function canShow(faces: number, face: number): boolean {
  return Number.isInteger(face) && face >= 1 && face <= faces;
}
