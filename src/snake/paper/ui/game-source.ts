import type Gio from 'gi://Gio';
import type { Game } from '../../board/core/game.ts';

/** The file of the game that a window shows. */
export interface GameFile {
  /** Null until the game is saved. */
  readonly file: Gio.File | null;
  readonly name: string;
  /** The name without its ending. */
  readonly stem: string;
}

/** Where the Print dialog gets its game. */
export interface GameSource {
  readonly files: GameFile;
  /** Returns the game as it stands, without any jump that cannot be drawn. */
  readonly game: () => Game;
  /** Stores the teacher's text for the rules in the game. */
  readonly setPrintedRules: (text: string) => void;
}
