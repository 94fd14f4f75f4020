import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { paperOption, seedOption } from '../../../common/cli/options.ts';
import { titleOption } from '../../../common/cli/title-option.ts';
import { argumentName } from '../../../common/platform/files.ts';
import { PAPERS } from '../../../common/view/paper.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { LEVELS, type Level } from '../../puzzle/core/levels.ts';
import { readSize } from '../../solver/cli/generate.ts';
import { MAX_BOOK_PUZZLES, PER_PAGE, type PerPage } from '../core/limits.ts';
import { type LevelCounts, totalOf } from '../core/make-book.ts';
import type { BookFlags } from './book-flags.ts';

/** Reads `--levels`, such as `easy=8,medium=4`. */
function readLevels(text: string): LevelCounts {
  const counts: Partial<Record<Level, number>> = {};
  for (const part of text.split(',')) {
    const [, name, count] = /^\s*([^=]*?)\s*=\s*(\d+)\s*$/.exec(part) ?? [];
    if (!count) throw new Error(tr('it must give levels and counts, such as easy=8,medium=4'));
    const level = LEVELS.find((known) => known === name.toLowerCase());
    if (!level)
      throw new Error(
        tr('{text} is not a level; choose from {choices}', { text: quote(name), choices: LEVELS.join(', ') }),
      );
    if (level in counts) throw new Error(tr('it names {level} twice', { level }));
    counts[level] = Number(count);
  }
  if (totalOf(counts) >= 1 && totalOf(counts) <= MAX_BOOK_PUZZLES) return counts;
  throw new Error(tr('a book holds from 1 to {limit} puzzles', { limit: MAX_BOOK_PUZZLES }));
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
          'LEVEL=N,...',
          tr('How many easy, medium, tricky and hard ones (default: easy=8,medium=8,tricky=8)'),
        ),
        seed: seedOption(tr('Make the same puzzles again')),
        perPage: option(
          readPerPage,
          PER_PAGE.join('|'),
          tr('Puzzles on a page (default: as many as leave ample room to write)'),
        ),
        title: titleOption(tr('The title of the book')),
        paper: paperOption(PAPERS),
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
