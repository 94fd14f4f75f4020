import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Artwork } from '../../../common/view/artwork.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { isolate } from '../../../common/view/direction.ts';
import type { Page } from '../../../common/view/paper.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Board, goalOf } from '../../board/core/board.ts';
import type { HeatMap } from '../../board/core/heat-map.ts';
import { type Labels, NO_LABELS } from '../../board/core/labels/labels.ts';
import type { Finish } from '../../board/core/rules.ts';
import { gameIdentity } from '../../board/view/identity.ts';
import type { Look } from '../../board/view/looks/names.ts';
import { listFaults } from '../../board/view/wording/fault-wording.ts';
import { dealSums, type SumChoice } from '../../generator/index.ts';
import type { Ink } from './inks.ts';
import { type Answer, keyPages } from './key.ts';
import { kitPage } from './kit.ts';
import { boardArtwork } from './print-art.ts';
import { type Format, type Sheet, sheetPages, squareWidthOf } from './sheet.ts';
import { describeLongLabels, describeSmallCounters, describeSmallSums } from './sheet-misfits.ts';
import { describeRules } from './sheet-wording.ts';

/** A board to print. Its name goes in the footer, and in complaints. */
export interface NamedBoard {
  readonly board: Board;
  readonly name: string;
  readonly labels?: Labels;
  readonly heat?: HeatMap | null;
}

/** How boards are printed. */
export interface SheetOptions extends Format {
  /** The game's name unless given. An empty one leaves more room for the board. */
  readonly title?: string;
  readonly ink: Ink;
  readonly look: Look;
  readonly finish: Finish;
  /** Puts a sum on each square that has no label. */
  readonly sums?: SumChoice;
  /** Picks the first board's sums; each further board takes the next number. */
  readonly seed: number;
  readonly kit?: boolean;
}

/** One board, ready to print unless there are complaints. */
interface Prepared {
  readonly sheet: Sheet;
  readonly answers: readonly Answer[];
  readonly complaints: readonly Complaint[];
}

/** Only squares without a label get a sum. The answers are listed for the key. */
function sumsOf(
  { board, labels }: NamedBoard,
  kind: SumChoice | undefined,
  seed: number,
): [Labels, Answer[]] {
  if (!kind) return [NO_LABELS, []];
  const made = dealSums(kind, goalOf(board), seed);
  const sums = made
    .map(({ text }, index) => [index + 1, text] as const)
    .filter(([square]) => !labels?.has(square));
  return [
    new Map(sums),
    sums.map(([square, sum]) => ({ square, text: `${sum} = ${made[square - 1].answer}` })),
  ];
}

/** Makes the sheet of the board at some place in a set, and checks that all has room on it. */
function prepare(named: NamedBoard, index: number, options: SheetOptions, guides: boolean): Prepared {
  const { board, name, heat, labels = NO_LABELS } = named;
  const { title = gameIdentity().title, ink, look } = options;
  const seed = (options.seed + index) >>> 0;
  const [sums, answers] = sumsOf(named, options.sums, seed);
  const words = new Map([...labels, ...sums]);
  const sheet = {
    title,
    footer: options.sums ? tr('{name} · sums from seed {seed}', { name, seed }) : name,
    shape: board,
    artwork: boardArtwork(board, { heat, look, ink, guides, labels: words }),
    rules: describeRules(options.finish, sums.size > 0),
    ink,
    look,
  };
  const messages = [
    ...describeLongLabels(sheet, options, labels),
    ...describeSmallSums(sheet, options, sums),
    ...(options.kit ? describeSmallCounters(sheet, options) : []),
  ];
  return {
    sheet,
    answers,
    complaints: messages.map((message) => ({ message: `${isolate(printable(name))}: ${message}` })),
  };
}

/** The picture has no title or rules. It is refused if its words would be unreadable at the size of a sheet. */
export function boardPicture(board: NamedBoard, options: SheetOptions): Result<Artwork, Complaint[]> {
  const { sheet, complaints } = prepare(board, 0, options, false);
  return complaints.length > 0
    ? failure(listFaults(complaints, (complaint) => complaint))
    : success(sheet.artwork);
}

/** Each board's sheet or poster comes first, then the answer keys, then one kit. It fails if something has no room. */
export function boardPages(
  boards: readonly NamedBoard[],
  options: SheetOptions,
): Result<Page[], Complaint[]> {
  const prepared = boards.map((board, index) => prepare(board, index, options, true));
  const complaints = prepared.flatMap((each) => each.complaints);
  if (complaints.length > 0) return failure(listFaults(complaints, (complaint) => complaint));
  const keys = prepared.flatMap(({ sheet: { title, footer }, answers }) =>
    keyPages(answers, options.paper, {
      title: title ? tr('Answers: {title}', { title }) : tr('Answers'),
      footer,
    }),
  );
  const narrowest = Math.min(...prepared.map(({ sheet }) => squareWidthOf(sheet, options)));
  return success([
    ...prepared.flatMap(({ sheet }) => sheetPages(sheet, options)),
    ...keys,
    ...(options.kit ? [kitPage(options.paper, narrowest, options.ink)] : []),
  ]);
}
