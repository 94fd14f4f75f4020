/** How often the player took each kind of help. Undo and Restart are no help, and take none of it back. */
export interface Help {
  readonly hints: number;
  readonly checks: number;
  readonly solves: number;
}

export const NO_HELP: Help = { hints: 0, checks: 0, solves: 0 };

/** Takes the counts of help from a game. */
export function helpOf({ hints, checks, solves }: Help): Help {
  return { hints, checks, solves };
}

/** Tells whether any help was taken. */
export function isHelped({ hints, checks, solves }: Help): boolean {
  return hints + checks + solves > 0;
}
