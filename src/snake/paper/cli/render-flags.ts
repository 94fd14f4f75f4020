import { paperOption, seedOption, switchOption } from '../../../common/cli/options.ts';
import { titleOption } from '../../../common/cli/title-option.ts';
import type { PictureFile } from '../../../common/platform/export-artwork.ts';
import { MAX_POSTER_SIDE, type Paper, type PosterGrid } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import { FINISHES, type Finish } from '../../board/core/rules.ts';
import { LOOKS, type Look } from '../../board/view/looks/names.ts';
import { readSumChoice, type SumChoice } from '../../generator/index.ts';
import { INKS, type Ink } from '../view/inks.ts';

export interface RenderFlags {
  readonly title?: string;
  readonly paper?: Paper;
  readonly finish?: Finish;
  readonly ink: Ink;
  readonly look: Look;
  readonly heat?: boolean;
  readonly labels?: string;
  readonly sums?: SumChoice;
  readonly seed?: number;
  readonly kit?: boolean;
  readonly poster?: PosterGrid;
}

/** The flags, with the file to write. */
export interface RenderRequest extends RenderFlags {
  readonly output: PictureFile;
}

/** Reads the value of `--poster`. */
function readPoster(text: string): PosterGrid {
  const [, columns = 0, rows = 0] = (/^(\d+)[x×](\d+)$/i.exec(text) ?? []).map(Number);
  if (columns * rows > 1 && Math.max(columns, rows) <= MAX_POSTER_SIDE) return { columns, rows };
  throw new Error(
    tr(
      'it must be the sheets across and down, such as 2x2: two or more in all, and at most {most} each way',
      {
        most: MAX_POSTER_SIDE,
      },
    ),
  );
}

/** Describes the options of `render` to the argument parser. */
export function renderFlags() {
  const parsed = { kind: 'parsed', optional: true } as const;
  const choice = { kind: 'enum', optional: true } as const;
  return {
    title: titleOption(tr('The title of the sheet, instead of the game’s own')),
    paper: paperOption(),
    finish: {
      ...choice,
      values: FINISHES,
      brief: tr('What a roll past the goal does, in the rules and the heat map (default: as in the game)'),
    },
    ink: {
      kind: 'enum',
      values: INKS,
      default: 'colour',
      brief: tr('Colour, or black lines to photocopy and colour in'),
    },
    look: {
      kind: 'enum',
      values: LOOKS,
      default: 'classic',
      brief: tr('The style in which the board is drawn'),
    },
    heat: switchOption(tr('Shade each square by how often it is visited')),
    labels: {
      ...parsed,
      parse: String,
      placeholder: 'FILE',
      brief: tr('Words for the squares: one a line, or a CSV of square and text'),
    },
    sums: {
      kind: 'parsed',
      parse: readSumChoice,
      optional: true,
      placeholder: 'KIND[:TABLES[:RANGE]]',
      brief: tr(
        'Put a sum on each square, and add an answer key: plus, minus, times or divide, as in times:2,5,10:1-12',
      ),
    },
    seed: seedOption(tr('Make the same sums again')),
    kit: switchOption(tr('Add a page with counters and dice to cut out')),
    poster: {
      ...parsed,
      parse: readPoster,
      placeholder: '2x2',
      brief: tr('Spread the board over so many sheets, across and down'),
    },
  } as const;
}

/** Tells whether a finished sheet is wanted, and not the bare picture. */
export function wantsSheet({ output, title, paper }: RenderRequest): boolean {
  return output.format === 'pdf' || title !== undefined || paper !== undefined;
}

/** Says why some options make no sense together, or for so many boards, if so. */
export function describeConflict(request: RenderRequest, boards: number): string | null {
  const { output, kit, poster, seed, sums, ink, look, finish, heat } = request;
  if (output.format !== 'pdf' && boards > 1)
    return tr('several boards need a page each, which only a PDF has');
  if (output.format !== 'pdf' && (kit || poster))
    return tr('{option} needs several pages, which only a PDF has', { option: kit ? '--kit' : '--poster' });
  if (seed !== undefined && !sums) return tr('--seed needs --sums, since nothing else is random');
  if (ink === 'line' && look !== 'classic')
    return tr('--look does not go with --ink line, which has a look of its own');
  if (finish && !heat && !wantsSheet(request))
    return tr('--finish changes nothing in a bare picture: add --title or --paper for the rules, or --heat');
  return null;
}

/** Says why some options, or so many games, do not suit a web page, if so. */
export function describeWebConflict(
  { paper, kit, poster, heat, ink, seed, sums }: RenderFlags,
  games: number,
): string | null {
  const [option] =
    Object.entries({ paper, kit, poster, heat, ink: ink === 'line' }).find(([, given]) => given) ?? [];
  if (games > 1) return tr('a web page holds one game');
  if (option) return tr('{option} is for paper, and does not go with a web page', { option: `--${option}` });
  return seed !== undefined && !sums ? tr('--seed needs --sums, since nothing else is random') : null;
}
