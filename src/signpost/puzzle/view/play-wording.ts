import { tr, trn } from '../../../common/view/translate.ts';
import type { Choice } from '../core/choice.ts';
import type { GameRecord } from '../core/formats/record.ts';
import { areaOf, type Grid, NONE } from '../core/grid.ts';
import type { Help } from '../core/help.ts';
import { formatLabel } from '../core/labels.ts';
import type { LinkFault } from '../core/moves.ts';
import type { Link } from '../core/position.ts';
import { findLayoutFault, type Puzzle } from '../core/puzzle.ts';
import { describeLayoutFault } from './fault-wording.ts';
import { lacksPredecessor, type Scene } from './scene.ts';
import { nameLevel, nameSquare, namesOf } from './wording.ts';

/** Says how many links are made, of those needed. */
export function describeProgress(grid: Grid, links: number): string {
  return trn('{links} of {count} link', '{links} of {count} links', areaOf(grid) - 1, { links });
}

/** Names the size, with the date of a daily and the level if it is known. */
export function describeKind({
  puzzle,
  level,
  daily,
}: Pick<GameRecord, 'puzzle' | 'level' | 'daily'>): string {
  return [daily, `${puzzle.width}×${puzzle.height}`, level && nameLevel(level)].filter(Boolean).join(' · ');
}

/** Writes a time as a clock does: `4:07`, or `1:04:07`. */
export function formatTime(seconds: number): string {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] > 0 ? 0 : 1)
    .map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0'))
    .join(':');
}

/** Names an arrow by its direction. `NONE` has no name. */
export function nameArrow(direction: number): string | undefined {
  const arrows = [
    tr('arrow north'),
    tr('arrow north-east'),
    tr('arrow east'),
    tr('arrow south-east'),
    tr('arrow south'),
    tr('arrow south-west'),
    tr('arrow west'),
    tr('arrow north-west'),
  ];
  return arrows[direction];
}

/** Describes a square for screen readers. */
export function describeSquare(scene: Scene, square: number): string {
  const { puzzle, position, labels, clashes } = scene;
  const label = formatLabel(labels[square]) || tr('blank');
  const parts = [
    puzzle.givens[square] > 0 ? tr('given {label}', { label }) : label,
    nameArrow(puzzle.arrows[square]) ?? tr('goal'),
  ];
  const [previous, next] = [position.previous[square], position.next[square]];
  if (clashes.has(square)) parts.push(tr('clash'));
  if (previous !== NONE) parts.push(tr('comes from {square}', { square: nameSquare(puzzle, previous) }));
  else if (lacksPredecessor(scene, square)) parts.push(tr('nothing leads here yet'));
  if (next !== NONE) parts.push(tr('leads to {square}', { square: nameSquare(puzzle, next) }));
  else if (puzzle.arrows[square] !== NONE) parts.push(tr('leads nowhere yet'));
  return `${nameSquare(puzzle, square)}: ${parts.join(', ')}`;
}

/** Asks for the other end of a link. */
export function describeChoice({ backward, possible }: Choice): string {
  if (possible.length === 0) return tr('No square can be linked with this one that way.');
  return backward
    ? trn(
        'Now pick the square before it: {count} is possible.',
        'Now pick the square before it: {count} are possible.',
        possible.length,
      )
    : trn(
        'Now pick the square after it: {count} is possible.',
        'Now pick the square after it: {count} are possible.',
        possible.length,
      );
}

/** Says how to link to a dimmed square by keyboard, and which links that would cut. */
export function describeCuts(grid: Grid, cuts: readonly Link[]): string {
  return [
    tr('Press L to link here.'),
    ...cuts.map((link) => tr('That cuts the link from {from} to {to}.', namesOf(grid, link))),
  ].join(' ');
}

/** Says why a link was refused. */
export function describeLinkFault(fault: LinkFault): string {
  return {
    'not-in-line': tr('Cannot link: the arrow does not point at that square.'),
    taken: tr('Cannot link: another link is in the way.'),
    loop: tr('Cannot link: that would make a loop.'),
    'from-last': tr('Cannot link: nothing comes after the last number.'),
    'to-first': tr('Cannot link: nothing comes before 1.'),
    'not-consecutive': tr('Cannot link: those numbers do not follow each other.'),
  }[fault];
}

/** Says that a puzzle has no solution, and why if that shows without solving. */
export function describeUnsolvable(puzzle: Puzzle): string {
  const fault = findLayoutFault(puzzle);
  if (!fault) return tr('This puzzle has no solution.');
  return tr('This puzzle has no solution: {reason}.', { reason: describeLayoutFault(puzzle, fault) });
}

/** Lists the help that was taken. With none, the text is empty. */
export function listHelp({ hints, checks, solves }: Help): string {
  return [
    hints && trn('{count} hint', '{count} hints', hints),
    checks && trn('{count} check', '{count} checks', checks),
    solves && trn('{count} look at the solution', '{count} looks at the solution', solves),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Sums up a won game: its time, unless that is null, and all the help taken. */
export function describeWin(seconds: number | null, taken: Help): string {
  const list = listHelp(taken);
  const help = list ? tr('Help taken: {list}.', { list }) : tr('No help taken.');
  return seconds === null ? help : `${tr('Time {time}.', { time: formatTime(seconds) })} ${help}`;
}

/** Says that a text holds more puzzles than the one that was opened. */
export function describeLeftOut(count: number): string {
  return trn(
    'Only the first puzzle was opened; {count} more was left out.',
    'Only the first puzzle was opened; {count} more were left out.',
    count,
  );
}
