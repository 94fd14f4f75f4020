import type { Invocation } from '../../../common/cli/invocation.ts';
import type { Drawing } from '../../../common/cli/render-command.ts';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { finish } from '../../../common/core/task.ts';
import type { PictureFile } from '../../../common/platform/export-artwork.ts';
import type { Artwork } from '../../../common/view/artwork.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { localPaper } from '../../../common/view/locale.ts';
import type { Page, Paper } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import { ProgressLine } from '../../puzzle/cli/progress.ts';
import { type GameRecord, replay } from '../../puzzle/core/formats/record.ts';
import { gamesInArgument } from '../../puzzle/platform/load-puzzles.ts';
import { solve } from '../../solver/core/solve.ts';
import { paperAnswer, paperPuzzle } from '../view/paper-art.ts';
import { puzzlePage } from '../view/puzzle-page.ts';

const MAX_PAGES = 1000;
/** The work stops after so many puzzles that cannot be drawn. */
const MOST_COMPLAINTS = 20;

export interface RenderFlags {
  readonly solution?: boolean;
  readonly paper?: Paper;
  readonly qr?: boolean;
}

type Request = RenderFlags & { readonly output: PictureFile };

/** Tells whether pages are wanted, and not a bare picture. */
function wantsPages({ output, paper, qr }: Request): boolean {
  return output.format === 'pdf' || paper !== undefined || qr === true;
}

/** Draws a game as it stands, or its answer if it has just one. */
function artworkOf(record: GameRecord, { solution }: Request): Result<Artwork, string> {
  if (!solution) return success(paperPuzzle(record.puzzle, replay(record).position));
  const verdict = finish(solve(record.puzzle));
  if (verdict.kind === 'unique') return success(paperAnswer(record.puzzle, verdict.solution));
  return failure(verdict.kind === 'none' ? tr('it has no solution') : tr('it has more than one solution'));
}

/** Draws a game, on a page if that is wanted. */
function drawGame(record: GameRecord, request: Request, pageNumber?: number): Result<Page, Complaint> {
  const { paper = localPaper(), qr } = request;
  const artwork = artworkOf(record, request);
  const drawn =
    artwork.ok && wantsPages(request)
      ? puzzlePage(record.puzzle, artwork.value, { paper, qr, pageNumber })
      : artwork;
  return drawn.ok ? drawn : failure({ message: drawn.error });
}

/** Says why an output cannot hold so many puzzles, if it cannot. */
function findExcess(count: number, { format }: PictureFile): string | null {
  if (format !== 'pdf' && count > 1)
    return tr('a PNG or SVG holds one puzzle, not {count}; a PDF has a page for each', { count });
  return count > MAX_PAGES
    ? tr('a PDF holds {limit} puzzles at most, not {count}', { limit: MAX_PAGES, count })
    : null;
}

/** Draws all of a source's games, or else names those that cannot be drawn and returns null. */
export function drawPuzzles(invocation: Invocation, request: Request, source: string): Drawing | null {
  const { name, games } = gamesInArgument(source);
  const total = games.count();
  const excess = findExcess(total, request.output);
  const progress = new ProgressLine();
  const pictures: Page[] = [];
  const complaints: Complaint[] = [];
  let number = 0;
  for (const game of games) {
    number++;
    // A text that starts with no puzzle is better described by that fault than by its length.
    if (excess) {
      complaints.push(game.ok ? { message: excess } : game.error);
      break;
    }
    progress.update(() => tr('Drawing puzzle {number} of {total}…', { number, total }));
    const drawn = game.ok ? drawGame(game.value, request, total > 1 ? number : undefined) : game;
    if (drawn.ok) pictures.push(drawn.value);
    else {
      const { at, message } = drawn.error;
      const named = total > 1 ? tr('puzzle {number}: {message}', { number, message }) : message;
      if (complaints.push({ at, message: named }) === MOST_COMPLAINTS) break;
    }
  }
  progress.clear();
  if (complaints.length === 0) return { picture: wantsPages(request) ? pictures : pictures[0], notes: [] };
  invocation.refuseFile(name, complaints);
  return null;
}
