import type { Game } from '../../board/core/game.ts';
import type { Rules } from '../../board/core/rules.ts';

/** The most characters in a player's name. */
export const MAX_NAME_LENGTH = 40;

/** Who sits in one seat. The name is the user's own text, and may be empty; `pawn` is a shape, from 0 to 5. */
export interface Seat {
  readonly name: string;
  readonly pawn: number;
  readonly computer: boolean;
  /** Whether a person moves the pawn by hand after a roll. */
  readonly counts: boolean;
  /** Whether several people share the pawn, and are spoken of in the plural. */
  readonly team: boolean;
}

/** A game, and what to call it if it has no title. */
export interface NamedGame {
  readonly game: Game;
  readonly name: string;
}

/** All that is chosen before a family game, and stays the same through its rematches. */
export interface FamilySetup extends NamedGame {
  readonly players: readonly Seat[];
  /** The rules that are played. They start as the game's own. */
  readonly rules: Rules;
  /** Whether a wrong answer sends the pawn back to where it stood before the roll. */
  readonly wrongGoesBack: boolean;
  /** Whether each game is played on newly drawn snakes and ladders. */
  readonly newBoards: boolean;
}

/** A game goes by its title, or else by its file's name. */
export function titleOf({ game, name }: NamedGame): string {
  return game.title || name;
}
