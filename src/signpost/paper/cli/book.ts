import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { paperOption, seedOption, switchOption } from '../../../common/cli/options.ts';
import { titleOption } from '../../../common/cli/title-option.ts';
import { argumentName } from '../../../common/platform/files.ts';
import { parseMillimetres } from '../../../common/view/paper-sizes.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { LEVELS } from '../../puzzle/core/levels.ts';
import { readSize } from '../../solver/cli/generate.ts';
import {
  isBookLength,
  MAX_BOOK_PUZZLES,
  MAX_GUTTER,
  PER_PAGE,
  type PerPage,
  totalOf,
} from '../core/limits.ts';
import type { BookFlags, LevelFlag } from './book-flags.ts';

/** Reads the size of one level. */
function readLevelSize(text: string): Grid {
  try {
    return readSize(text);
  } catch (error) {
    throw new Error(tr('the size {text}: {reason}', { text: quote(text), reason: (error as Error).message }));
  }
}

/** Reads `--levels`, such as `easy=8,hard=4@8x8`. */
function readLevels(text: string): LevelFlag[] {
  const parts: LevelFlag[] = [];
  for (const part of text.split(',')) {
    const [, name, count, size] = /^\s*([^=]*?)\s*=\s*(\d+)\s*(?:@(.*))?$/.exec(part) ?? [];
    if (!count)
      throw new Error(tr('it must give levels and counts, such as easy=8,medium=4 or easy=8@5x5,hard=8@8x8'));
    const level = LEVELS.find((known) => known === name.toLowerCase());
    if (!level)
      throw new Error(
        tr('{text} is not a level; choose from {choices}', { text: quote(name), choices: LEVELS.join(', ') }),
      );
    if (parts.some((other) => other.level === level))
      throw new Error(tr('it names {level} twice', { level }));
    parts.push({
      level,
      count: Number(count),
      size: size === undefined ? undefined : readLevelSize(size.trim()),
    });
  }
  if (isBookLength(totalOf(parts))) return parts;
  throw new Error(tr('a book holds from 1 to {limit} puzzles', { limit: MAX_BOOK_PUZZLES }));
}

/** Reads `--gutter`, with or without its unit. */
function readGutter(text: string): number {
  const width = parseMillimetres(text);
  if (width <= MAX_GUTTER) return width;
  throw new Error(tr('it must be from 0 to {limit} millimetres, such as 9.5', { limit: MAX_GUTTER }));
}

/** Reads `--per-page`. */
function readPerPage(text: string): PerPage {
  const count = PER_PAGE.find((choice) => String(choice) === text);
  if (!count) throw new Error(tr('choose from {choices}', { choices: PER_PAGE.join(', ') }));
  return count;
}

/** Reads `--output`. */
function readPdfName(path: string): string {
  if (argumentName(path).toLowerCase().endsWith('.pdf')) return path;
  throw new Error(tr('its name must end in .pdf'));
}

/** Reads `--ids`. */
function readIdsName(path: string): string {
  if (path === '') throw new Error(tr('it must name a file'));
  return path;
}

/** Describes an option that may be left out. */
function option<Value>(parse: (text: string) => Value, placeholder: string, brief: string) {
  return { kind: 'parsed', parse, optional: true, placeholder, brief } as const;
}

/** Describes `signpost book`. What draws loads only when it runs. */
export function bookCommand(): Command<Invocation> {
  return buildCommand<BookFlags, string[], Invocation>({
    loader: async () => (await import('./write-book.ts')).writeBook,
    parameters: {
      flags: {
        output: {
          kind: 'parsed',
          parse: readPdfName,
          placeholder: 'out.pdf',
          brief: tr('The book to write'),
        },
        size: option(readSize, 'WxH', tr('Make new puzzles of this size (default: 6x6)')),
        levels: option(
          readLevels,
          'LEVEL=N[@WxH],...',
          tr(
            'How many easy, medium, tricky and hard ones, and of which size (default: easy=8,medium=8,tricky=8)',
          ),
        ),
        seed: seedOption(tr('Make the same puzzles again')),
        order: {
          kind: 'enum',
          values: ['level', 'given'],
          optional: true,
          brief: tr('Sort from easy to hard, or keep the order that you give (default: level)'),
        },
        perPage: option(
          readPerPage,
          PER_PAGE.join('|'),
          tr('Puzzles on a page (default: as many as leave ample room to write)'),
        ),
        title: titleOption(tr('The title of the book')),
        author: titleOption(tr('The author, named under the title'), 'NAME'),
        paper: paperOption(),
        gutter: option(
          readGutter,
          'MM',
          tr('Mirror the pages for binding, with so much more margin at the spine'),
        ),
        qr: switchOption(tr('Add a QR code to each puzzle, which opens it on a phone')),
        ids: option(readIdsName, 'FILE', tr("Also write the game IDs, one a line, in the book's order")),
      },
      aliases: { o: 'output' },
      positional: {
        kind: 'array',
        parameter: {
          placeholder: 'ID|FILE',
          parse: String,
          brief: tr('Puzzles that you have, instead of new ones; - is standard input'),
        },
      },
    },
    docs: { brief: tr('Make a PDF booklet of graded puzzles, with the rules and the answers.') },
  });
}
