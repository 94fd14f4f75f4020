import type { Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { switchOption } from '../../../common/cli/options.ts';
import { buildRenderCommand, type Drawing } from '../../../common/cli/render-command.ts';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { finish } from '../../../common/core/task.ts';
import type { PictureFile } from '../../../common/platform/export-artwork.ts';
import type { Artwork } from '../../../common/view/artwork.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { localPaper } from '../../../common/view/locale.ts';
import { tr } from '../../../common/view/translate.ts';
import { puzzleParameter } from '../../puzzle/cli/load-argument.ts';
import { ProgressLine } from '../../puzzle/cli/progress.ts';
import { type GameRecord, replay } from '../../puzzle/core/formats/record.ts';
import { gamesInArgument } from '../../puzzle/platform/load-puzzles.ts';
import { solve } from '../../solver/core/solve.ts';

const MAX_PAGES = 1000;
/** The work stops after so many puzzles that cannot be drawn. */
const MOST_COMPLAINTS = 20;

interface Flags {
  readonly solution?: boolean;
  readonly output: PictureFile;
}

/** Draws a game as it stands, or its answer if it has just one. The painter loads only here. */
async function drawGame(record: GameRecord, { solution }: Flags): Promise<Result<Artwork, Complaint>> {
  const { paperAnswer, paperPuzzle } = await import('../view/paper-art.ts');
  if (!solution) return success(paperPuzzle(record.puzzle, replay(record).position));
  const verdict = finish(solve(record.puzzle));
  if (verdict.kind === 'unique') return success(paperAnswer(record.puzzle, verdict.solution));
  return failure({
    message: verdict.kind === 'none' ? tr('it has no solution') : tr('it has more than one solution'),
  });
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
async function drawGames(invocation: Invocation, flags: Flags, source: string): Promise<Artwork[] | null> {
  const { name, games } = gamesInArgument(source);
  const total = games.count();
  const excess = findExcess(total, flags.output);
  const progress = new ProgressLine();
  const artworks: Artwork[] = [];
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
    const drawn = game.ok ? await drawGame(game.value, flags) : game;
    if (drawn.ok) artworks.push(drawn.value);
    else {
      const { at, message } = drawn.error;
      const named = total > 1 ? tr('puzzle {number}: {message}', { number, message }) : message;
      if (complaints.push({ at, message: named }) === MOST_COMPLAINTS) break;
    }
  }
  progress.clear();
  if (complaints.length === 0) return artworks;
  invocation.refuseFile(name, complaints);
  return null;
}

/** A PDF has a page for each game. Any other format holds a single game. */
async function draw(invocation: Invocation, flags: Flags, source: string): Promise<Drawing | null> {
  const artworks = await drawGames(invocation, flags, source);
  if (!artworks) return null;
  if (flags.output.format !== 'pdf') return { picture: artworks[0], notes: [] };
  const { puzzlePage } = await import('../view/puzzle-page.ts');
  const picture = artworks.map((artwork, index) =>
    puzzlePage(artwork, localPaper(), artworks.length > 1 ? { pageNumber: index + 1 } : {}),
  );
  return { picture, notes: [] };
}

/** Describes `signpost render`. */
export function renderCommand(): Command<Invocation> {
  return buildRenderCommand<Omit<Flags, 'output'>>({
    brief: tr('Draw a puzzle as a PNG, SVG or PDF picture.'),
    source: puzzleParameter(),
    flags: { solution: switchOption(tr('Draw the answer, as a grid of numbers')) },
    draw,
  });
}
