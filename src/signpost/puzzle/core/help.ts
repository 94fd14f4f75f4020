/** How often the player took each kind of help. Undo and Restart take none of it back. */
export interface Help {
  readonly hints: number;
  readonly checks: number;
  readonly solves: number;
  readonly undos: number;
  readonly restarts: number;
}

export const NO_HELP: Help = { hints: 0, checks: 0, solves: 0, undos: 0, restarts: 0 };

/** Takes the counts of help from a game. */
export function helpOf({ hints, checks, solves, undos, restarts }: Help): Help {
  return { hints, checks, solves, undos, restarts };
}
