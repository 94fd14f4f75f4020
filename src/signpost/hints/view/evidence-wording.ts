// Each function here words one piece of evidence, and draws that piece into a picture.
import { tr, trn } from '../../../common/view/translate.ts';
import type { Link } from '../../puzzle/core/position.ts';
import type {
  Bridge,
  DeadEnd,
  Failure,
  ForcedLink,
  NoBridge,
  Numbered,
  Obstacle,
  Rival,
  SingleChoice,
} from '../core/hint.ts';
import type { HintPicture } from './hint-picture.ts';

/** The most squares or links that are named in one list. The board shows them all. */
export const MOST_LISTED = 4;

/** Stands for a square in a text, until its name is filled in. In a trial it may have a number that it does not show. */
export function mention(square: number, number?: number): string {
  return `\u2068${square}${number === undefined ? '' : `=${number}`}\u2069`;
}

/** Mentions the ends of a link, for a sentence's `{from}` and `{to}`. */
export function ends({ from, to }: Link): { from: string; to: string } {
  return { from: mention(from), to: mention(to) };
}

/** Mentions the ends of a bridge, for a sentence's `{low}` and `{high}`, and counts the links between them. */
export function span({ low, high }: { low: Numbered; high: Numbered }): {
  low: string;
  high: string;
  links: number;
} {
  return {
    low: mention(low.square, low.number),
    high: mention(high.square, high.number),
    links: high.number - low.number,
  };
}

/** Mentions some squares, each once. */
export function list(squares: readonly number[]): string {
  return [...new Set(squares)].map((square) => mention(square)).join(', ');
}

/** Says why a link cannot be made. */
function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'taken':
      return tr('another link is in the way');
    case 'loop':
      return tr('that would close a loop');
    case 'numbers':
      return tr('the numbers would not follow on');
    case 'pencilled':
      return tr('ruled out in pencil');
    case 'clash':
      return tr('that would make a second {number}', { number: obstacle.holder.number });
  }
}

/** Says why a square's other ways fail. Squares that are linked already show that themselves, so they are only lit. */
function wordRivals(
  picture: HintPicture,
  rivals: readonly Rival[],
  backward: boolean,
  hasAnswer: boolean,
): string[] {
  if (rivals.length === 0)
    return [backward ? tr('No other arrow points there.') : tr('Its arrow points at no other square.')];
  const groups = new Map<string, number[]>();
  let taken = 0;
  for (const { square, obstacle, numbers } of rivals) {
    picture.number(numbers);
    picture.light([square]);
    if (obstacle.kind === 'taken') taken++;
    else {
      const reason = describeObstacle(obstacle);
      groups.set(reason, [...(groups.get(reason) ?? []), square]);
      picture.ring([square], 'failing');
    }
  }
  if (taken === rivals.length && !hasAnswer)
    return [
      backward ? tr('Every arrow that points there is used.') : tr('Every square along its arrow is taken.'),
    ];
  const rest = backward
    ? trn('The other arrow that points there is used.', 'The other arrows that point there are used.', taken)
    : trn(
        'The other square along its arrow is taken.',
        'The other squares along its arrow are taken.',
        taken,
      );
  return [
    ...Array.from(groups, ([reason, squares]) =>
      tr('Not {squares}: {reason}.', { squares: list(squares), reason }),
    ),
    ...(taken > 0 ? [rest] : []),
  ];
}

/** Says that a link is the only way out of a square or into it, and why. */
export function wordSingleChoice(picture: HintPicture, { kind, rivals }: SingleChoice, link: Link): string[] {
  const backward = kind === 'only-source';
  return [
    backward
      ? tr('Only {from} can lead to {to}.', ends(link))
      : tr('{from} can only lead to {to}.', ends(link)),
    ...wordRivals(picture, rivals, backward, true),
  ];
}

/** Draws the routes of a bridge, or the one at `index`, and says that they all have a link. A lone route is spelt out. */
export function wordBridge(picture: HintPicture, bridge: Bridge, link: Link, index = -1): string[] {
  const { routes } = bridge;
  const shown = index < 0 ? routes : [routes[index]];
  picture.drawRoutes(shown, 'route', shown.length > 1);
  return [
    trn(
      'Only {count} route gets from {low} to {high} in {links} links.',
      '{count} routes get from {low} to {high} in {links} links.',
      routes.length,
      span(bridge),
    ),
    ...(shown.length === 1 ? [shown[0].map((square) => mention(square)).join(' → ')] : []),
    trn('So {from} leads to {to}.', 'In each of them, {from} leads to {to}.', routes.length, ends(link)),
  ];
}

/** Says why a link on the way to a dead end is made. */
function wordForcedLink(picture: HintPicture, { link, reason }: ForcedLink): string[] {
  if ('routes' in reason) return wordBridge(picture, reason, link);
  if ('rivals' in reason) return wordSingleChoice(picture, reason, link);
  return [
    reason.kind === 'consecutive'
      ? tr('{from} must lead to {to}, as their numbers follow on.', ends(link))
      : tr(
          'No link is forced now, but every way on ends badly. Take the one from {from} to {to}.',
          ends(link),
        ),
  ];
}

/** Draws how far the routes get that fail to cross a gap, and says why each ends there. */
function wordNoBridge(picture: HintPicture, gap: NoBridge): string[] {
  const { routes, backward } = gap;
  const values = span(gap);
  /** Lists the far ends of the routes that are one link short, or of those that stop sooner. */
  const farEnds = (full: boolean): number[] =>
    routes
      .filter((route) => (route.length === values.links) === full)
      .map((route) => route[backward ? 0 : route.length - 1]);
  const [missing, stuck] = [farEnds(true), farEnds(false)];
  picture.drawRoutes(routes, 'failing', true);
  picture.ring([...missing, ...stuck], 'failing');
  picture.ring([gap.low.square, gap.high.square], 'dead-end');
  const lines = [
    trn(
      'Dead end: no route gets from {low} to {high} in {count} link.',
      'Dead end: no route gets from {low} to {high} in {count} links.',
      values.links,
      values,
    ),
  ];
  const names = { low: mention(gap.low.square), high: mention(gap.high.square) };
  if (new Set([...missing, ...stuck]).size > MOST_LISTED)
    return [
      ...lines,
      backward
        ? tr('Traced back from {high}, the routes all end at the thin red rings.', names)
        : tr('The routes from {low} all end at the thin red rings.', names),
    ];
  if (missing.length > 0)
    lines.push(
      backward
        ? tr('Traced back, routes get to {squares}, but {low} cannot lead there.', {
            ...names,
            squares: list(missing),
          })
        : tr('Routes get to {squares}, but cannot go from there to {high}.', {
            ...names,
            squares: list(missing),
          }),
    );
  if (stuck.length > 0) lines.push(tr('At {squares} a route ends too soon.', { squares: list(stuck) }));
  return lines;
}

/** Marks a dead end, and says what it is. */
function wordDeadEnd(picture: HintPicture, deadEnd: DeadEnd): string[] {
  if (deadEnd.kind === 'no-bridge') return wordNoBridge(picture, deadEnd);
  if (deadEnd.kind === 'blocked') {
    picture.ring([deadEnd.rival.square], 'dead-end');
    picture.number(deadEnd.rival.numbers);
    return [tr('Dead end: {reason}.', { reason: describeObstacle(deadEnd.rival.obstacle) })];
  }
  const [square, backward] = [mention(deadEnd.square), deadEnd.kind === 'no-source'];
  picture.ring([deadEnd.square], 'dead-end');
  if (deadEnd.rivals.length === 0) return [tr('Dead end: no arrow points at {square}.', { square })];
  return [
    backward
      ? tr('Dead end: nothing can lead to {square}.', { square })
      : tr('Dead end: {square} has nowhere to go.', { square }),
    ...wordRivals(picture, deadEnd.rivals, backward, false),
  ];
}

/**
 * Words the way to a dead end. Page 0 has the whole of it, between the lines `before` and `after`. The later pages have
 * each forced link, and then the dead end.
 */
export function wordFailure(
  picture: HintPicture,
  { forced, deadEnd }: Failure,
  page: number,
  before: string,
  after: readonly string[],
): string[] {
  const current = forced[page - 1];
  for (const step of page === 0 ? forced : forced.slice(0, page))
    picture.draw(step.link, 'forced', page === 0 ? forced.length > MOST_LISTED : step !== current);
  if (current) return wordForcedLink(picture, current);
  const [what, ...details] = wordDeadEnd(picture, deadEnd);
  // With pages to turn, the first leaves the details to its picture.
  const ending = [what, ...(page === 0 && forced.length > 0 ? [] : details), ...after];
  if (page > 0) return ending;
  const effect = forced.some(({ reason }) => reason.kind === 'picked')
    ? tr('Then every way on ends badly. The dashed links show one.')
    : trn('That forces the dashed link.', 'That forces the dashed links.', forced.length);
  return [forced.length > 0 ? `${before} ${effect}` : before, ...ending];
}
