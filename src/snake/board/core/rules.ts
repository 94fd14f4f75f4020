export const DIE_FACES = 6;
/** The most faces that a die may have. */
export const MAX_FACES = 100;

/** What a roll past the goal does: it wins (the specification's rule), it stays put, or it walks back from the goal. */
export const FINISHES = ['pass', 'exact', 'bounce'] as const;
export type Finish = (typeof FINISHES)[number];

/** How a game is played. `sixAgain` and `sixToStart` need one usual die. */
export interface Rules {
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
export const DEFAULT_RULES: Rules = {
  finish: 'pass',
  dice: [DIE_FACES],
  sixAgain: false,
  sixToStart: false,
  bump: false,
};

/** Changes some rules. Those that are left out or undefined stay. */
export function changeRules(rules: Rules, changes: Partial<Rules>): Rules {
  return {
    finish: changes.finish ?? rules.finish,
    dice: changes.dice ?? rules.dice,
    sixAgain: changes.sixAgain ?? rules.sixAgain,
    sixToStart: changes.sixToStart ?? rules.sixToStart,
    bump: changes.bump ?? rules.bump,
  };
}

/** Tells whether two sets of rules play alike. */
export function sameRules(one: Rules, other: Rules): boolean {
  return (Object.keys(DEFAULT_RULES) as (keyof Rules)[]).every((name) => `${one[name]}` === `${other[name]}`);
}

/** Tells whether there is one die of six faces, as the rules of the six need. */
export function hasUsualDie({ dice }: Pick<Rules, 'dice'>): boolean {
  return dice.length === 1 && dice[0] === DIE_FACES;
}
