import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Artwork } from '../../../common/view/artwork.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { isolate } from '../../../common/view/direction.ts';
import { orientPage } from '../../../common/view/page-layout.ts';
import type { Page } from '../../../common/view/paper.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Game, wordsOf } from '../../board/core/game.ts';
import type { HeatMap } from '../../board/core/heat-map.ts';
import { isSum } from '../../board/core/is-sum.ts';
import { gameIdentity } from '../../board/view/identity.ts';
import type { Look } from '../../board/view/looks/names.ts';
import { listFaults } from '../../board/view/wording/fault-wording.ts';
import type { Ink } from './inks.ts';
import { type Answer, keyPages } from './key.ts';
import { kitPage } from './kit.ts';
import { boardArtwork } from './print-art.ts';
import { type Format, rulesAreLegible, type Sheet, sheetPages, squareWidthOf } from './sheet.ts';
import {
  describeLongLabels,
  describeSmallCounters,
  describeSmallPaper,
  describeSmallSquares,
  describeSmallSums,
} from './sheet-misfits.ts';
import { describeRules } from './sheet-wording.ts';

/** A game to print. Its name goes in complaints, and in the footer unless it has another. */
export interface NamedGame {
  readonly game: Game;
  readonly name: string;
  readonly footer?: string;
  readonly heat?: HeatMap | null;
}

/** How boards are printed. */
export interface SheetOptions extends Format {
  /** Replaces each game's own title. An empty one leaves more room for the board. */
  readonly title?: string;
  readonly ink: Ink;
  readonly look: Look;
  readonly kit?: boolean;
}

/** One board, ready to print unless there are complaints. */
interface Prepared {
  readonly sheet: Sheet;
  readonly answers: readonly Answer[];
  readonly complaints: readonly Complaint[];
}

/** Lists a game's answers for its key, by square. */
function answersOf({ squares }: Game): Answer[] {
  return [...squares]
    .flatMap(([square, { text = '', answer }]) => (answer ? [{ square, question: text, answer }] : []))
    .sort((first, second) => first.square - second.square);
}

/** Makes a game's sheet, and checks that all has room on it. */
function prepare(named: NamedGame, options: SheetOptions, guides: boolean): Prepared {
  const { game, name, heat, footer = name } = named;
  const { title = game.title || gameIdentity().title, ink, look } = options;
  const labels = wordsOf(game, 'text');
  const sums = new Map([...labels].filter(([, text]) => isSum(text)));
  const sheet = {
    title,
    footer,
    shape: game,
    artwork: boardArtwork(game, { heat, look, ink, guides }),
    rules: game.printedRules.trim() || describeRules(game),
    ink,
    look,
  };
  const illegible = game.printedRules.trim()
    ? tr('the rules are too long to read: shorten them, or use fewer lines')
    : tr('the rules would be too small to read: use larger paper');
  const messages = [
    ...describeLongLabels(sheet, options, new Map([...labels].filter(([square]) => !sums.has(square)))),
    ...(rulesAreLegible(sheet, options) ? [] : [illegible]),
    ...describeSmallSquares(sheet, options),
    ...describeSmallSums(sheet, options, sums),
    ...(options.kit ? describeSmallCounters(sheet, options) : []),
  ];
  return {
    sheet,
    answers: answersOf(game),
    complaints: messages.map((message) => ({ message: `${isolate(printable(name))}: ${message}` })),
  };
}

/** The picture has no title or rules. It is refused if its words would be unreadable at the size of a sheet. */
export function boardPicture(game: NamedGame, options: SheetOptions): Result<Artwork, Complaint[]> {
  const { sheet, complaints } = prepare(game, options, false);
  return complaints.length > 0
    ? failure(listFaults(complaints, (complaint) => complaint))
    : success(sheet.artwork);
}

/** Each board's sheet or poster comes first, then the answer keys, then the kit. It fails if something has no room. */
export function boardPages(games: readonly NamedGame[], options: SheetOptions): Result<Page[], Complaint[]> {
  const small = describeSmallPaper(options);
  if (small) return failure([{ message: small }]);
  const prepared = games.map((game) => prepare(game, options, true));
  const complaints = prepared.flatMap((each) => each.complaints);
  if (complaints.length > 0) return failure(listFaults(complaints, (complaint) => complaint));
  const sheets = prepared.flatMap(({ sheet }) => sheetPages(sheet, options));
  const landscape = sheets[0].size.width > sheets[0].size.height;
  const keys = prepared.flatMap(({ sheet: { title, footer }, answers }) =>
    keyPages(answers, options.paper, {
      title: title ? tr('Answers: {title}', { title }) : tr('Answers'),
      footer,
      landscape,
    }),
  );
  const narrowest = Math.min(...prepared.map(({ sheet }) => squareWidthOf(sheet, options)));
  // Games with the same dice share a kit.
  const dice = new Map(games.map(({ game: { rules } }) => [`${rules.dice}`, rules.dice]));
  const kits = options.kit
    ? [...dice.values()].map((each) => kitPage(options.paper, narrowest, options.ink, each))
    : [];
  return success([...sheets, ...keys, ...kits].map((page) => orientPage(page, landscape)));
}
