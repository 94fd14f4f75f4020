import type Gio from 'gi://Gio';
import type { Source } from '../../../common/document/core/document-file.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { squareShape } from '../../board/core/board.ts';
import { type Game, plainGame } from '../../board/core/game.ts';

const DEFAULT_SIDE = 10;

/** What the editor opens: a game, and the file that it belongs in. The jumps of a board file may break the rules. */
export interface BoardDocument extends Source<Gio.File> {
  readonly game: Game;
  /** True if it came from a game file, whatever that is called. */
  readonly isGameFile?: boolean;
  /** The faults of the file. */
  readonly complaints: readonly Complaint[];
  /** Why the words beside a board file are left out. */
  readonly warning?: string;
  /** Whether the file could be imported instead. */
  readonly importable?: boolean;
  /** For an imported game, which has no `file`: the file that it came from. */
  readonly original?: Gio.File;
}

/** Starts a document with an empty board, for a file that does not exist yet or for none. */
export function blankDocument(file: Gio.File | null): BoardDocument {
  const game = plainGame({ ...squareShape(DEFAULT_SIDE), jumps: [] });
  return { game, file, etag: null, complaints: [], fullyRead: true };
}
