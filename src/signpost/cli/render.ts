import type { Command } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { switchOption } from '../../common/cli/options.ts';
import { buildRenderCommand, type Drawing } from '../../common/cli/render-command.ts';
import { finish } from '../../common/core/task.ts';
import type { PictureFile } from '../../common/platform/export-artwork.ts';
import { argumentName } from '../../common/platform/files.ts';
import type { Artwork } from '../../common/view/artwork.ts';
import { type Complaint, formatComplaint } from '../../common/view/complaint.ts';
import { localPaper } from '../../common/view/locale.ts';
import { tr, trn } from '../../common/view/translate.ts';
import { type GameRecord, replay } from '../core/formats/record.ts';
import { solve } from '../core/solver/search.ts';
import { gamesInArgument } from '../platform/load-puzzles.ts';
import { puzzleParameter } from './load-argument.ts';
import { ProgressLine } from './progress.ts';

const MAX_PAGES = 1000;

interface Flags {
  readonly solution?: boolean;
  readonly output: PictureFile;
}

/** Draws a game as it stands, or its answer; null if it has none. The painter loads only here. */
async function drawGame(record: GameRecord, { solution }: Flags): Promise<Artwork | null> {
  const { paperAnswer, paperPuzzle } = await import('../view/paper-art.ts');
  if (!solution) return paperPuzzle(record.puzzle, replay(record).position);
  const verdict = finish(solve(record.puzzle));
  return verdict.kind === 'none' ? null : paperAnswer(record.puzzle, verdict.solution);
}

/** Says why only some of a file's puzzles are drawn. */
function describeLeftOut(count: number, { format }: PictureFile): string {
  return format === 'pdf'
    ? trn(
        'a PDF holds {limit} puzzles at most, so {count} more was left out',
        'a PDF holds {limit} puzzles at most, so {count} more were left out',
        count,
        { limit: MAX_PAGES },
      )
    : trn(
        'only the first puzzle was drawn, and {count} more was left out; a PDF has a page for each',
        'only the first puzzle was drawn, and {count} more were left out; a PDF has a page for each',
        count,
      );
}

/** Draws as many of a source's games as the output can hold. The first must be good; any other that is not is named and left out. */
async function drawGames(
  invocation: Invocation,
  flags: Flags,
  source: string,
): Promise<{ artworks: Artwork[]; notes: string[] }> {
  const { name, games } = gamesInArgument(source);
  const total = games.count();
  const wanted = Math.min(total, flags.output.format === 'pdf' ? MAX_PAGES : 1);
  const progress = new ProgressLine();
  const artworks: Artwork[] = [];
  const notes: string[] = [];
  /** Notes something about the source, which is no reason to fail. */
  const note = (complaint: Complaint): void => {
    notes.push(formatComplaint(argumentName(name), complaint));
  };
  let number = 0;
  for (const game of games) {
    if (++number > wanted) break;
    progress.update(() => tr('Drawing puzzle {number} of {total}…', { number, total: wanted }));
    const artwork = game.ok ? await drawGame(game.value, flags) : null;
    if (artwork) artworks.push(artwork);
    else if (number === 1) {
      if (game.ok) invocation.refuse(tr('This puzzle has no solution.'));
      else invocation.refuseFile(name, [game.error]);
      return { artworks, notes };
    } else {
      const { message, at } = game.ok ? { message: tr('it has no solution'), at: undefined } : game.error;
      note({ at, message: tr('puzzle {number} was left out: {message}', { number, message }) });
    }
  }
  progress.clear();
  if (total > wanted) note({ message: describeLeftOut(total - wanted, flags.output) });
  return { artworks, notes };
}

/** Gives a page for each game if the output is a PDF, or else the first game's picture. */
async function draw(invocation: Invocation, flags: Flags, source: string): Promise<Drawing | null> {
  const { artworks, notes } = await drawGames(invocation, flags, source);
  if (artworks.length === 0) return null;
  if (flags.output.format !== 'pdf') return { picture: artworks[0], notes };
  const { puzzlePage } = await import('../view/puzzle-page.ts');
  const picture = artworks.map((artwork, index) =>
    puzzlePage(artwork, localPaper(), artworks.length > 1 ? { pageNumber: index + 1 } : {}),
  );
  return { picture, notes };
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
