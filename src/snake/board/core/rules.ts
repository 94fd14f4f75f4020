export const DIE_FACES = 6;

/** What a roll past the goal does: it wins (the specification's rule), it stays put, or it walks back from the goal. */
export const FINISHES = ['pass', 'exact', 'bounce'] as const;
export type Finish = (typeof FINISHES)[number];

/** How a game is played. `sixAgain` and `sixToStart` need one usual die. */
export interface GameRules {
  readonly finish: Finish;
  /** The faces of each die, of which there are one or two. A roll is their sum. */
  readonly dice: readonly number[];
  /** A six earns another roll, even one that could not be used. */
  readonly sixAgain: boolean;
  /** A pawn off the board needs a six, which counts as a one. */
  readonly sixToStart: boolean;
  /** A pawn that comes to rest on another sends it off the board. */
  readonly bump: boolean;
}

/** The rules of a board file. */
export const DEFAULT_RULES: GameRules = {
  finish: 'pass',
  dice: [DIE_FACES],
  sixAgain: false,
  sixToStart: false,
  bump: false,
};

/** Tells whether two sets of rules play alike. */
export function sameRules(one: GameRules, other: GameRules): boolean {
  return (Object.keys(DEFAULT_RULES) as (keyof GameRules)[]).every(
    (name) => `${one[name]}` === `${other[name]}`,
  );
}
