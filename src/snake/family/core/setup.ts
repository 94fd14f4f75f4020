import type { Board } from '../../board/core/board.ts';
import type { Finish } from '../../board/core/rules.ts';

/** The most characters in a player's name. */
export const MAX_NAME_LENGTH = 40;

/** Who sits in one seat. The name is the user's own text, and may be empty; `pawn` is a shape, from 0 to 5. */
export interface Seat {
  readonly name: string;
  readonly pawn: number;
  readonly computer: boolean;
}

/** All that is chosen before a family game, and stays the same through its rematches. */
export interface FamilySetup {
  readonly board: Board;
  readonly boardName: string;
  /** The URI at which the labels of a board from a file are looked for. */
  readonly labelFile?: string;
  readonly players: readonly Seat[];
  readonly finish: Finish;
  readonly sixAgain: boolean;
  /** Whether people move their pawns themselves after a roll. */
  readonly counting: boolean;
}

/** A board, what the game calls it, and where its labels are. */
export type NamedBoard = Pick<FamilySetup, 'board' | 'boardName' | 'labelFile'>;

/** The rules of a set-up in which nobody has chosen any. */
export const USUAL_RULES = { finish: 'pass', sixAgain: false, counting: false } as const;
