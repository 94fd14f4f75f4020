import type { Invocation } from '../../../common/cli/invocation.ts';
import { paperOption, seedOption, wholeNumber } from '../../../common/cli/options.ts';
import {
  readPictureFile,
  refusesOwnSource,
  writePages,
  writePicture,
} from '../../../common/cli/render-command.ts';
import { seededRandom } from '../../../common/core/random.ts';
import { finish } from '../../../common/core/task.ts';
import { decodeText } from '../../../common/core/text.ts';
import type { PictureFile } from '../../../common/platform/export-artwork.ts';
import { fileFor, readFile } from '../../../common/platform/files.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import type { Paper } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Game } from '../../board/core/game.ts';
import { canPlot, lengthCurveOf } from '../../board/core/game-length.ts';
import { chainOf } from '../../board/core/odds/chain.ts';
import type { Group } from '../../board/core/odds/group.ts';
import { type PlayedGames, parseResults } from '../core/results.ts';
import { simulate } from '../core/simulate.ts';
import { describePlotRules, describeResultsFault } from '../view/plot-wording.ts';

/** The effort allowed for the curve: about a second. */
const BUDGET = 7e7;
const MAX_RESULTS_MEBIBYTES = 1;
const MAX_GAMES = 1_000_000;
/** The rolls allowed for played games: a few seconds. */
const MAX_ROLLS = 2e7;

/** The options of `analyze` that only the plot reads. */
export interface PlotFlags {
  readonly plot?: PictureFile;
  readonly paper?: Paper;
  readonly simulate?: number;
  readonly seed?: number;
  readonly results?: string;
}

/** Describes `--plot`, `--paper`, `--simulate`, `--seed` and `--results` to the argument parser. */
export function plotFlags() {
  return {
    plot: {
      kind: 'parsed',
      parse: readPictureFile,
      optional: true,
      placeholder: 'out.png|svg|pdf',
      brief: tr('Draw how likely each length of game is'),
    },
    paper: paperOption(),
    simulate: {
      kind: 'parsed',
      parse: wholeNumber(1, MAX_GAMES),
      optional: true,
      placeholder: 'N',
      brief: tr('Play this many games, and show them in the plot'),
    },
    seed: seedOption(tr('Play the same games again')),
    results: {
      kind: 'parsed',
      parse: String,
      optional: true,
      placeholder: 'FILE',
      brief: tr('Show the lengths of a class’s own games in the plot'),
    },
  } as const;
}

/** Reads a class's results, or complains and returns null. */
function loadResults(invocation: Invocation, path: string): PlayedGames | null {
  const bytes = readFile(fileFor(path), MAX_RESULTS_MEBIBYTES);
  const read = bytes.ok ? parseResults(decodeText(bytes.value)) : null;
  if (read?.ok && read.value.games > 0) return read.value;
  const message = bytes.ok ? tr('found no length of a game in this file') : bytes.error;
  invocation.refuseFile(path, [read?.ok === false ? describeResultsFault(read.error) : { message }]);
  return null;
}

/** Writes the plot that `--plot` asks for, if any, or complains. The painter loads only here. */
export async function writePlot(
  invocation: Invocation,
  source: string,
  game: Game,
  group: Group,
  { plot: file, paper, simulate: games, seed = freshSeed(), results }: PlotFlags,
): Promise<void> {
  if (!file || refusesOwnSource(invocation, source, file)) return;
  const typed = results === undefined ? undefined : loadResults(invocation, results);
  if (typed === null || (results && refusesOwnSource(invocation, results, file))) return;
  const { plotArtwork } = await import('../view/plot-art.ts');
  const lengths = finish(lengthCurveOf(game, group, BUDGET));
  if (!canPlot(lengths)) {
    const message =
      lengths.median === 'never'
        ? tr('there is nothing to plot, since dice cannot win')
        : tr('the games are too long to plot');
    invocation.refuseFile(source, [{ message }]);
    return;
  }
  const chain = chainOf(game, group.start);
  const limits = { players: group.players, rounds: lengths.curve.length - 1, budget: MAX_ROLLS };
  const played = games ? finish(simulate(chain, { games, ...limits }, seededRandom(seed))) : typed;
  if (played === null) {
    invocation.refuse(tr('those games would take more than 20 million rolls; ask --simulate for fewer'));
    return;
  }
  const name = fileFor(source).get_parse_name().split('/').pop() ?? '';
  const artwork = plotArtwork({ ...lengths, played }, describePlotRules(name, { ...game.rules, ...group }));
  if (!paper) return writePicture(invocation, artwork, file);
  const { layOutPage, paintArtworkIn } = await import('../../../common/view/page-layout.ts');
  const page = layOutPage(paper, { landscape: !paper.measured }, (cr, body) =>
    paintArtworkIn(cr, artwork, body),
  );
  await writePages(invocation, [page], file);
}
