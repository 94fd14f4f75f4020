import type { Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { buildRenderCommand, type Drawing, refusesOwnSource } from '../../../common/cli/render-command.ts';
import { refuseUsage } from '../../../common/cli/usage-text.ts';
import { finish } from '../../../common/core/task.ts';
import { displayName, fileFor } from '../../../common/platform/files.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { complain } from '../../../common/platform/terminal.ts';
import { localPaper } from '../../../common/view/locale.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { goalOf } from '../../board/core/board.ts';
import { plainGame, withSquares, wordsOf } from '../../board/core/game.ts';
import { heatMapOf } from '../../board/core/heat-map.ts';
import { FRESH_SEEDS, withSums } from '../../generator/index.ts';
import { boardParameter, loadGameArgument } from '../../import/cli/board-argument.ts';
import { HEAT_BUDGET } from '../core/heat-budget.ts';
import type { NamedGame } from '../view/board-pages.ts';
import { fitsOneSheet } from '../view/papers.ts';
import {
  describeConflict,
  describeWebConflict,
  type RenderFlags,
  type RenderRequest,
  renderFlags,
  wantsSheet,
} from './render-flags.ts';

/** Reads every board, or complains of each bad one and gives null. */
async function loadBoards(invocation: Invocation, paths: readonly string[]): Promise<NamedGame[] | null> {
  const boards: NamedGame[] = [];
  for (const path of paths) {
    const game = await loadGameArgument(invocation, path);
    if (game) boards.push({ game, name: displayName(fileFor(path)) });
  }
  return boards.length === paths.length ? boards : null;
}

/**
 * Replaces the words of all games with one file's, or complains and returns null. The file is read once, since it may be
 * a pipe.
 */
async function withLabels(
  invocation: Invocation,
  boards: NamedGame[],
  path: string,
): Promise<NamedGame[] | null> {
  const { loadWords } = await import('../../board/platform/label-file.ts');
  const smallest = boards.reduce((least, each) => (goalOf(each.game) < goalOf(least.game) ? each : least));
  const labels = loadWords(fileFor(path), plainGame(smallest.game));
  if (labels.ok) {
    return boards.map(({ game, name }) => {
      const cleared = [...game.squares.keys()].map((square) => [square, { text: '', answer: '' }] as const);
      return { game: withSquares(game, [...cleared, ...labels.value.squares]), name };
    });
  }
  invocation.refuseFile(path, labels.error);
  if (boards.some(({ game }) => goalOf(game) > goalOf(smallest.game)))
    complain(
      tr('the labels must suit every board, and the smallest is {name}', { name: printable(smallest.name) }),
    );
  return null;
}

/** Applies the flags that change a game, and works out its heat map if that is asked for. */
function withFlags(named: NamedGame, request: RenderFlags, seed: number): NamedGame {
  const { name } = named;
  const { sums } = request;
  const rules = { ...named.game.rules, finish: request.finish ?? named.game.rules.finish };
  const game = { ...(sums ? withSums(named.game, sums, seed) : named.game), rules };
  const footer = sums ? tr('{name} · sums from seed {seed}', { name, seed }) : name;
  const heat = request.heat ? finish(heatMapOf(game, { players: 1 }, HEAT_BUDGET)) : null;
  return { game, name, footer, heat };
}

/** Reads the games and changes them as the flags ask, each with the next seed; or complains and gives null. */
async function loadInput(
  invocation: Invocation,
  request: RenderFlags & { readonly output: { readonly path: string } },
  paths: string[],
  seed: number,
): Promise<NamedGame[] | null> {
  const { labels, output } = request;
  if (labels !== undefined && refusesOwnSource(invocation, labels, output)) return null;
  let boards = await loadBoards(invocation, paths);
  if (boards && labels !== undefined) boards = await withLabels(invocation, boards, labels);
  return boards?.map((named, index) => withFlags(named, request, (seed + index) >>> 0)) ?? null;
}

/** Says what a user needs to get the same sums again, and the answers. */
function describeAnswers(request: RenderRequest, games: readonly NamedGame[], seed: number): string[] {
  const notes: string[] = [];
  if (request.sums && request.seed === undefined)
    notes.push(tr('--seed {seed} makes these sums again', { seed }));
  if (request.output.format !== 'pdf' && games.some(({ game }) => wordsOf(game, 'answer').size > 0))
    notes.push(tr('the answer key is left out, since only a PDF has a second page'));
  return notes;
}

/** Draws boards. The painters load only here. */
async function draw(
  invocation: Invocation,
  request: RenderRequest,
  ...paths: string[]
): Promise<Drawing | null> {
  const conflict = describeConflict(request, paths.length);
  if (conflict) refuseUsage(invocation, conflict);
  const { paper = localPaper(), seed = freshSeed() % FRESH_SEEDS } = request;
  const boards = conflict ? null : await loadInput(invocation, request, paths, seed);
  if (!boards) return null;
  const { boardPages, boardPicture } = await import('../view/board-pages.ts');
  const options = { ...request, paper };
  const drawn = wantsSheet(request) ? boardPages(boards, options) : boardPicture(boards[0], options);
  if (!drawn.ok) {
    invocation.refuse(...drawn.error.map(({ message }) => message));
    return null;
  }
  const notes = describeAnswers(request, boards, seed);
  const { poster } = request;
  if (poster && boards.every(({ game }) => fitsOneSheet(game, poster)))
    notes.push(tr('a poster one sheet wide needs only one sheet; --poster 2x2 makes the board larger'));
  return { picture: drawn.value, notes };
}

/** Writes one game as a web page. */
async function writeWebPage(
  invocation: Invocation,
  flags: RenderFlags,
  path: string,
  paths: string[],
): Promise<void> {
  const conflict = describeWebConflict(flags, paths.length);
  if (conflict) return refuseUsage(invocation, conflict);
  const [named] =
    (await loadInput(invocation, { ...flags, output: { path } }, paths, flags.seed ?? freshSeed())) ?? [];
  if (!named) return;
  const { saveWebPage } = await import('../../web/index.ts');
  const message = saveWebPage(
    fileFor(path),
    { ...named.game, title: flags.title ?? named.game.title },
    flags.look,
  );
  if (message) invocation.refuseFile(path, [{ message }]);
}

/** Describes `snake-board render`. */
export function renderCommand(): Command<Invocation> {
  return buildRenderCommand<RenderFlags>({
    brief: tr(
      'Draw boards as finished sheets in a PDF, or one as a PNG or SVG picture or a web page to play.',
    ),
    source: boardParameter(),
    several: true,
    flags: renderFlags(),
    draw,
    writeWebPage,
  });
}
