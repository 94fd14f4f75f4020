import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { decodeText } from '../../../common/core/text.ts';
import type { Source } from '../../../common/document/core/document-file.ts';
import { readFile } from '../../../common/platform/files.ts';
import { etagOf, isRegularFile } from '../../../common/platform/own-files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { formatId } from '../../puzzle/core/formats/game-id.ts';
import { MAX_FILE_MEBIBYTES } from '../../puzzle/core/formats/text-faults.ts';
import { MISSING_ARROW } from '../../puzzle/core/formats/typed-grid.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { firstOf, gamesInText } from '../../puzzle/platform/load-puzzles.ts';
import { blankSketch, type Sketch, sketchOf } from '../core/sketch.ts';
import { formatSketch, parseSketch } from '../core/sketch-text.ts';
import { describeSketchFault } from '../view/editor-wording.ts';

const FIRST_SIZE: Grid = { width: 6, height: 6 };

/** A sketch, and where it came from. */
export interface SketchDocument extends Source<Gio.File> {
  readonly sketch: Sketch;
  /** How many more puzzles its text holds. */
  readonly leftOut: number;
}

type Loaded = Result<SketchDocument, readonly Complaint[]>;

/** Makes an empty document, which may belong in a file that does not exist yet. */
export function blankDocument(file: Gio.File | null, grid = FIRST_SIZE): SketchDocument {
  return { sketch: blankSketch(grid), leftOut: 0, file, etag: null, fullyRead: true };
}

/** Tells whether a text holds nothing but a sketch, so that saving over it loses no title, comment, move or other puzzle. */
function holdsOnly(text: string, sketch: Sketch): boolean {
  /** Leaves out what spacing and capitals add. */
  const plain = (written: string): string => written.replace(/\s+/g, '').toLowerCase();
  return [formatSketch(sketch), formatId(sketch)].map(plain).includes(plain(text));
}

/** Reads a sketch, or else the first puzzle in any of the formats that the game reads. */
export function readText(text: string): Loaded {
  /** Makes the document, which has no file. */
  const opened = (sketch: Sketch, leftOut: number): Loaded =>
    success({ sketch, leftOut, file: null, etag: null, fullyRead: holdsOnly(text, sketch) });
  const own = parseSketch(text);
  if (own.ok) return opened(own.value, 0);
  const game = firstOf(gamesInText(text));
  if (game.ok) return opened(sketchOf(game.value.record.puzzle), game.value.leftOut);
  const unfinished = text.split(/\s+/, 100).includes(MISSING_ARROW);
  return failure([unfinished ? describeSketchFault(own.error) : game.error]);
}

/** Reads a file. What came from a pipe belongs in no file. */
export function readDocument(file: Gio.File): Loaded {
  const [etag, bytes] = [etagOf(file), readFile(file, MAX_FILE_MEBIBYTES)];
  const read = bytes.ok ? readText(decodeText(bytes.value)) : failure([{ message: bytes.error }]);
  return read.ok && isRegularFile(file) ? success({ ...read.value, file, etag }) : read;
}
