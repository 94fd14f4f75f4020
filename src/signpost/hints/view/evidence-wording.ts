// Each function here words one piece of evidence, and draws that piece into a picture.
import { tr, trn } from '../../../common/view/translate.ts';
import type { Link } from '../../puzzle/core/position.ts';
import { countRouteLinks, isTangled, type Page } from '../core/advice-marks.ts';
import {
  type Bridge,
  type DeadEnd,
  type Failure,
  type ForcedLink,
  type NoBridge,
  type Numbered,
  type Obstacle,
  type Rival,
  type SingleChoice,
  squaresOfDeadEnd,
} from '../core/hint.ts';
import type { HintPicture } from './hint-picture.ts';

/** The most squares or links that are named in one list. The board shows them all. */
export const MOST_LISTED = 4;
/** The most forced links and links of failing routes that a summary draws. Any more are left to the later pages. */
const MOST_SUMMED_UP = 6;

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

/** Rings where the routes end that fail to cross a gap, and says why. It draws them too, unless they are a tangle. */
function wordFailingRoutes(picture: HintPicture, gap: NoBridge): string[] {
  const { routes, backward } = gap;
  /** Lists the far ends of the routes that are one link short, or of those that stop sooner. */
  const farEnds = (full: boolean): number[] =>
    routes
      .filter((route) => (route.length === span(gap).links) === full)
      .map((route) => route[backward ? 0 : route.length - 1]);
  const [missing, stuck] = [farEnds(true), farEnds(false)];
  const names = { low: mention(gap.low.square), high: mention(gap.high.square), squares: list(missing) };
  picture.ring([...missing, ...stuck], 'failing');
  if (isTangled(gap))
    return [
      backward
        ? tr('Traced back from {high}, the routes all end at the thin red rings.', names)
        : tr('The routes from {low} all end at the thin red rings.', names),
      tr('Step through to see each.'),
    ];
  picture.drawRoutes(routes, 'failing', routes.length > 1);
  const short = backward
    ? tr('Tracing back gets you to {squares}, but {low} cannot lead there.', names)
    : tr('You can get to {squares}, but not from there to {high}.', names);
  return [
    ...(missing.length > 0 ? [short] : []),
    ...(stuck.length > 0 ? [tr('At {squares} a route ends too soon.', { squares: list(stuck) })] : []),
  ];
}

/** Marks a dead end and says what it is, and if asked shows its `evidence`. */
function wordDeadEnd(picture: HintPicture, deadEnd: DeadEnd, evidence: boolean): string[] {
  picture.ring(squaresOfDeadEnd(deadEnd), 'dead-end');
  if (deadEnd.kind === 'no-bridge')
    return [
      trn(
        'Dead end: no route gets from {low} to {high} in {count} link.',
        'Dead end: no route gets from {low} to {high} in {count} links.',
        span(deadEnd).links,
        span(deadEnd),
      ),
      ...(evidence ? wordFailingRoutes(picture, deadEnd) : []),
    ];
  if (deadEnd.kind === 'blocked') {
    picture.number(deadEnd.rival.numbers);
    return [tr('Dead end: {reason}.', { reason: describeObstacle(deadEnd.rival.obstacle) })];
  }
  const [square, backward] = [mention(deadEnd.square), deadEnd.kind === 'no-source'];
  if (deadEnd.rivals.length === 0) return [tr('Dead end: no arrow points at {square}.', { square })];
  return [
    backward
      ? tr('Dead end: nothing can lead to {square}.', { square })
      : tr('Dead end: {square} has nowhere to go.', { square }),
    ...(evidence ? wordRivals(picture, deadEnd.rivals, backward, false) : []),
  ];
}

/** Sums up the way to a dead end between the lines `before` and `after`, with no more than can be taken in at a glance. */
function sumUp(
  picture: HintPicture,
  { forced, deadEnd }: Failure,
  before: string,
  after: readonly string[],
): string[] {
  const count = forced.length;
  if (count === 0) return [before, ...wordDeadEnd(picture, deadEnd, true), ...after];
  const drawn = count <= MOST_SUMMED_UP;
  const evidence = deadEnd.kind === 'no-bridge' && count + countRouteLinks(deadEnd) <= MOST_SUMMED_UP;
  for (const { link } of drawn ? forced : []) picture.draw(link, 'forced');
  const effect = drawn
    ? trn('That forces the dashed link.', 'That forces the dashed links.', count)
    : trn('That forces {count} link.', 'That forces {count} links.', count);
  const picked = forced.some(({ reason }) => reason.kind === 'picked');
  return [
    `${before} ${picked ? tr('Then every way on ends badly. Here is one.') : effect}`,
    ...wordDeadEnd(picture, deadEnd, evidence),
    ...after,
    ...(evidence ? [] : [tr('Step through to see why.')]),
  ];
}

/** Words a page of the way to a dead end. Its summary starts with `before`, and the dead end is followed by `after`. */
export function wordFailure(
  picture: HintPicture,
  failure: Failure,
  page: Page,
  before: string,
  after: readonly string[],
): string[] {
  if (page.kind === 'summary') return sumUp(picture, failure, before, after);
  const { forced, deadEnd } = failure;
  const current = page.kind === 'link' ? forced[page.index] : undefined;
  for (const step of forced) {
    picture.draw(step.link, 'forced', step !== current);
    if (step === current) return wordForcedLink(picture, step);
  }
  if (page.kind === 'route' && deadEnd.kind === 'no-bridge')
    return wordDeadEnd(picture, { ...deadEnd, routes: [deadEnd.routes[page.index]] }, true);
  return [...wordDeadEnd(picture, deadEnd, true), ...after];
}
