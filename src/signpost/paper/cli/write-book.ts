import GLib from 'gi://GLib';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { writePages } from '../../../common/cli/render-command.ts';
import { refuseUsage } from '../../../common/cli/usage-text.ts';
import { finish } from '../../../common/core/task.ts';
import { fileFor } from '../../../common/platform/files.ts';
import { followLinks } from '../../../common/platform/paths.ts';
import { isSameFile } from '../../../common/platform/same-file.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { complain, writeOut } from '../../../common/platform/terminal.ts';
import { whyUnwritable, writeFile } from '../../../common/platform/write-file.ts';
import { localPaper } from '../../../common/view/locale.ts';
import type { Page } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import { ProgressLine } from '../../puzzle/cli/progress.ts';
import { formatId } from '../../puzzle/core/formats/game-id.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { type BookEntry, inBookOrder } from '../core/entry.ts';
import { totalOf } from '../core/limits.ts';
import { makeBook } from '../core/make-book.ts';
import { bookPages } from '../view/book-pages.ts';
import type { BookStyle } from '../view/book-style.ts';
import { describeBookFault } from '../view/book-wording.ts';
import { outlinesOfParts } from '../view/outlines.ts';
import { findLackOfRoom, findMisfit, findWideGutter } from '../view/room.ts';
import type { BookFlags, LevelFlag } from './book-flags.ts';
import { gradePuzzles, readPuzzles } from './given-puzzles.ts';

const USUAL_SIZE: Grid = { width: 6, height: 6 };
const USUAL_LEVELS: readonly LevelFlag[] = (['easy', 'medium', 'tricky'] as const).map((level) => ({
  level,
  count: 8,
}));
const STANDARD_INPUT_FD = 0;

/** Tells whether writing to one name would change the file of another. Neither need exist yet. */
function leadToOneFile(first: string, second: string): boolean {
  const [one, other] = [first, second].map((name) => followLinks(fileFor(name)));
  const [folder, otherFolder] = [one, other].map((file) => file.get_parent() ?? file);
  const sameName = one.get_uri().split('/').pop() === other.get_uri().split('/').pop();
  return isSameFile(one, other) || (sameName && isSameFile(folder, otherFolder));
}

/** Finds an option that only new puzzles can have. */
function findOptionOfNewPuzzles({ size, levels, seed }: BookFlags): string | undefined {
  const given = { '--size': size, '--levels': levels, '--seed': seed };
  return Object.entries(given).find(([, value]) => value !== undefined)?.[0];
}

/** Says why the files named cannot go together. */
function findClash({ output, ids }: BookFlags, sources: readonly string[]): string | null {
  const inputs = sources.map((source) => (source === '-' ? '/dev/stdin' : source));
  const outputs =
    ids === undefined || ids === '-' ? { '--output': output } : { '--output': output, '--ids': ids };
  for (const [option, name] of Object.entries(outputs)) {
    if (inputs.some((input) => isSameFile(fileFor(input), fileFor(name))))
      return tr('{option} would replace a file that the puzzles are read from', { option });
  }
  return ids !== undefined && leadToOneFile(ids, output) ? tr('--ids and --output name the same file') : null;
}

/** Complains of a file that cannot be written: now, not after long work or when the other file has been replaced. */
function checkWritable(invocation: Invocation, name: string): void {
  const message = whyUnwritable(fileFor(name));
  if (message) invocation.refuseFile(name, [{ message }]);
}

/** Refuses the arguments if there is a reason to, and tells whether it did. */
function refuses(invocation: Invocation, reason: string | null): boolean {
  if (reason) refuseUsage(invocation, reason);
  return reason !== null;
}

/** Makes new puzzles, level by level as `--levels` lists them, or complains and gives null. */
function newEntries(
  invocation: Invocation,
  flags: BookFlags,
  seed: number,
  style: BookStyle,
): BookEntry[] | null {
  const { size = USUAL_SIZE, levels = USUAL_LEVELS } = flags;
  const parts = levels.map((part) => ({ ...part, size: part.size ?? size }));
  const count = totalOf(parts);
  if (refuses(invocation, findLackOfRoom(outlinesOfParts(parts, style), style))) return null;
  const progress = new ProgressLine();
  const book = finish(makeBook({ parts, seed }), (share) =>
    progress.update(() => {
      const number = Math.min(count, Math.floor(share * count) + 1);
      return tr('Puzzle {number} of {count}: {percent}%', {
        number,
        count,
        percent: Math.floor(share * 100),
      });
    }),
  );
  progress.clear();
  if (!book.ok) invocation.refuse(describeBookFault(book.error));
  return book.ok ? parts.flatMap((part) => book.value.filter(({ level }) => level === part.level)) : null;
}

/** Reads and grades the puzzles of some sources, or complains and gives null. */
function givenEntries(
  invocation: Invocation,
  sources: readonly string[],
  style: BookStyle,
): BookEntry[] | null {
  const given = readPuzzles(invocation, sources, style);
  if (invocation.status !== 0) return null;
  if (given.length === 0) {
    refuseUsage(invocation, tr('there are no puzzles: name some, or give --size for new ones'));
    return null;
  }
  const entries = gradePuzzles(invocation, given);
  return invocation.status === 0 ? entries : null;
}

/** Writes the PDF, and shows which page it has reached. */
async function writePdf(invocation: Invocation, pages: readonly Page[], path: string): Promise<void> {
  const progress = new ProgressLine();
  const watched = pages.map(
    (page, index): Page => ({
      ...page,
      paint: (cr) => {
        progress.update(() =>
          tr('Drawing page {number} of {total}…', { number: index + 1, total: pages.length }),
        );
        page.paint(cr);
        if (index === pages.length - 1) progress.clear();
      },
    }),
  );
  await writePages(invocation, watched, { path, format: 'pdf' });
}

/** Writes the game IDs to a file, or for `-` to standard output. */
function writeIds(invocation: Invocation, entries: readonly BookEntry[], name: string): void {
  const text = entries.map(({ puzzle }) => `${formatId(puzzle)}\n`).join('');
  if (name === '-') writeOut(text);
  else {
    const message = writeFile(fileFor(name), text);
    if (message) invocation.refuseFile(name, [{ message }]);
  }
}

/** Runs `signpost book`. With nothing to say which puzzles, it reads them from a pipe. */
export async function writeBook(this: Invocation, flags: BookFlags, ...named: string[]): Promise<void> {
  const { output, ids, order, seed = freshSeed() } = flags;
  const style = { ...flags, paper: flags.paper ?? localPaper() };
  const option = findOptionOfNewPuzzles(flags);
  const piped = !option && named.length === 0 && !GLib.log_writer_supports_color(STANDARD_INPUT_FD);
  const sources = piped ? ['-'] : named;
  const misuse =
    option && named.length > 0
      ? tr('{option} makes new puzzles, so it cannot go with an ID or a file', { option })
      : (findClash(flags, sources) ?? findWideGutter(style));
  if (misuse) return refuseUsage(this, misuse);
  checkWritable(this, output);
  if (ids !== undefined && ids !== '-') checkWritable(this, ids);
  if (this.status !== 0) return;

  const found = option ? newEntries(this, flags, seed, style) : givenEntries(this, sources, style);
  if (!found) return;
  const entries = order === 'given' ? found : inBookOrder(found);
  if (refuses(this, findMisfit(entries, style))) return;
  await writePdf(this, bookPages(entries, style), output);
  if (this.status !== 0) return;
  if (ids !== undefined) writeIds(this, entries, ids);
  if (option && flags.seed === undefined) complain(tr('--seed {seed} makes the same book again', { seed }));
}
