// Each function here words one part of a hint, and draws that part into a picture.
import { tr, trn } from '../../../common/view/translate.ts';
import type { Link } from '../../puzzle/core/position.ts';
import type { Check } from '../core/advice-marks.ts';
import type {
  Bridge,
  Contradiction,
  ForcedLink,
  Hint,
  Numbered,
  Rival,
  SingleChoice,
  Trial,
} from '../core/hint.ts';
import type { HintPicture } from './hint-picture.ts';

/** Finds each square that a text mentions. Unicode's isolate marks stand round it, as no translation has them. */
export const NAME_PATTERN = /\u2068(.*?)\u2069/g;
/** Starts each line about squares that are crossed out. */
export const CROSS = '✕\u00a0';
/** The most routes or wrong links that are spelt out at once. The board shows them all. */
const MOST_LISTED = 4;

/** Stands for a square in a text, until its name is filled in. In a trial it may have a number that it does not show. */
function mention(square: number, number?: number): string {
  return `\u2068${square}${number === undefined ? '' : `=${number}`}\u2069`;
}

/** Mentions the ends of a link, for a sentence's `{from}` and `{to}`. */
function ends({ from, to }: Link): { from: string; to: string } {
  return { from: mention(from), to: mention(to) };
}

/** Mentions the ends of a bridge, for a sentence's `{low}` and `{high}`, and counts the links between them. */
function span({ low, high }: { low: Numbered; high: Numbered }): {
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

/** Says why a rival fails. */
function describeObstacle({ square, link, obstacle }: Rival): string {
  switch (obstacle.kind) {
    case 'taken':
      return square === link.to ? tr('already reached') : tr('already linked onwards');
    case 'loop':
      return tr('that would close a loop');
    case 'numbers':
      return tr('the numbers would not follow on');
    case 'pencilled':
      return tr('ruled out in pencil');
    case 'clash':
      return tr('that would make a second {number}', { number: obstacle.number });
  }
}

/** Crosses out the rivals, and gives a line for each reason with the squares that fail by it. */
function wordRivals(picture: HintPicture, rivals: readonly Rival[]): string[] {
  const groups = new Map<string, string[]>();
  for (const rival of rivals) {
    const reason = describeObstacle(rival);
    groups.set(reason, [...(groups.get(reason) ?? []), mention(rival.square)]);
    picture.cross(rival.square);
    if (rival.obstacle.kind === 'clash') picture.light([rival.obstacle.holder]);
  }
  return [...groups].map(([reason, squares]) => `${CROSS}${squares.join(', ')}: ${reason}.`);
}

/** Says why a single choice has no other way: its rivals fail, or it has none. */
function wordOthers(picture: HintPicture, { kind, rivals }: SingleChoice): string[] {
  if (rivals.length > 0) return wordRivals(picture, rivals);
  return [
    kind === 'only-target' ? tr('Its arrow points at no other square.') : tr('No other arrow points there.'),
  ];
}

/** Draws a route. */
function drawRoute(picture: HintPicture, route: readonly number[], faint: boolean): void {
  for (let index = 1; index < route.length; index++)
    picture.draw({ from: route[index - 1], to: route[index] }, 'route', faint);
}

/** Words all the routes of a bridge on page 0, and one of them on each later page. */
function wordBridge(picture: HintPicture, bridge: Bridge & Hint, page: number): string[] {
  const { routes, link } = bridge;
  const shown = page === 0 ? routes : [routes[page - 1]];
  for (const route of shown) drawRoute(picture, route, shown.length > 1);
  picture.draw(link, 'proposed');
  return [
    trn(
      'Only {count} route gets from {low} to {high} in {links} links:',
      '{count} routes get from {low} to {high} in {links} links:',
      routes.length,
      span(bridge),
    ),
    ...(shown.length > MOST_LISTED
      ? ['…']
      : shown.map((route) => route.map((square) => mention(square)).join(' → '))),
    trn('So {from} leads to {to}.', 'In each of them, {from} leads to {to}.', routes.length, ends(link)),
  ];
}

/** Says why a trial forces a link. */
function wordForcedLink(picture: HintPicture, { link, reason }: ForcedLink): string[] {
  if (reason.kind === 'consecutive')
    return [tr('Then {from} must lead to {to}, as their numbers follow on.', ends(link))];
  if (reason.kind === 'bridge') {
    for (const route of reason.routes) drawRoute(picture, route, true);
    return [
      tr('Then every route from {low} to {high} links {from} to {to}.', { ...span(reason), ...ends(link) }),
    ];
  }
  return [
    reason.kind === 'only-target'
      ? tr('Then {from} can only lead to {to}.', ends(link))
      : tr('Then only {from} can lead to {to}.', ends(link)),
    ...wordOthers(picture, reason),
  ];
}

/** Marks a trial's dead end and says what it is, with its rivals if `inFull`. */
function wordDeadEnd(picture: HintPicture, deadEnd: Contradiction, inFull: boolean): string[] {
  picture.deadEnds.add(deadEnd.square);
  if (deadEnd.kind === 'no-bridge') {
    picture.deadEnds.add(deadEnd.high.square);
    const values = span(deadEnd);
    return [
      trn(
        'Dead end: no route gets from {low} to {high} in {count} link.',
        'Dead end: no route gets from {low} to {high} in {count} links.',
        values.links,
        values,
      ),
    ];
  }
  const square = mention(deadEnd.square);
  return [
    deadEnd.kind === 'no-target'
      ? tr('Dead end: {square} has nowhere to go.', { square })
      : tr('Dead end: nothing can lead to {square}.', { square }),
    ...(inFull ? wordRivals(picture, deadEnd.rivals) : []),
  ];
}

/** Words a whole trial on page 0. Later pages have what it supposes, each forced link, and the dead end. */
function wordTrial(picture: HintPicture, { link, forced, deadEnd }: Trial & Hint, page: number): string[] {
  const shown = page === 0 ? forced : forced.slice(0, page - 1);
  const current = forced[page - 2];
  const reasons = current ? wordForcedLink(picture, current) : [];
  picture.draw(link, 'proposed');
  shown.forEach((step, index) => {
    picture.draw(step.link, 'ghost', current !== undefined && step !== current);
    picture.steps.set(step.link.to, index + 1);
  });
  const supposition = tr('Suppose that {from} leads to {to}.', ends(link));
  if (page === 1) return [supposition];
  if (current) return reasons;
  picture.cross(link.to);
  const ending = [
    ...wordDeadEnd(picture, deadEnd, page > 0 || forced.length === 0),
    tr('So {from} cannot lead to {to}.', ends(link)),
  ];
  if (page > 0) return ending;
  const effect = trn(
    'That forces {count} link, the dashed one.',
    'That forces {count} links, numbered in order.',
    forced.length,
  );
  return [supposition, ...(forced.length > 0 ? [effect] : []), ...ending];
}

/** Words a hint's first step, which says where to look and gives nothing away. */
export function describeWhereToLook(picture: HintPicture, hint: Hint): string[] {
  const square = mention(hint.look[0]);
  picture.ring(...hint.look);
  picture.searching = !('rivals' in hint);
  switch (hint.kind) {
    case 'only-target':
    case 'only-source':
      picture.light([hint.link.from, hint.link.to, ...hint.rivals.map((rival) => rival.square)]);
      return hint.kind === 'only-target'
        ? [tr('Follow the arrow of {square}. Where can it lead?', { square })]
        : [tr('Look at the arrows that point at {square}. Which can lead to it?', { square })];
    case 'bridge':
      return [tr('How can you get from {low} to {high} in {links} links?', span(hint))];
    case 'trial':
      return [tr('Try out a link at {square} in your head. One of them ends badly.', { square })];
    case 'wrong':
      return [tr('Look again at the links of {square}.', { square })];
    case 'wrong-mark':
      return [tr('Look again at what you ruled out at {square}.', { square })];
    case 'searched':
      return [tr('No short reasoning helps here. Look at {square}.', { square })];
  }
}

/** Words a page of a hint's reason. */
export function describeReason(picture: HintPicture, hint: Hint, page: number): string[] {
  const { link } = hint;
  picture.ring(...hint.look);
  if (hint.kind === 'bridge') return wordBridge(picture, hint, page);
  if (hint.kind === 'trial') return wordTrial(picture, hint, page);
  picture.draw(link, hint.kind === 'wrong' ? 'rejected' : 'proposed');
  switch (hint.kind) {
    case 'only-target':
      return [tr('{from} can only lead to {to}.', ends(link)), ...wordOthers(picture, hint)];
    case 'only-source':
      return [tr('Only {from} can lead to {to}.', ends(link)), ...wordOthers(picture, hint)];
    case 'wrong':
      picture.cross(link.to);
      return [tr('The link from {from} to {to} is wrong.', ends(link))];
    case 'wrong-mark':
      return [tr('You ruled it out, but {from} does lead to {to}.', ends(link))];
    case 'searched':
      return [tr('A solution links {from} to {to}.', ends(link))];
  }
}

/** Names a page of a hint's reason. A forced link has the number that it has on the board. */
export function namePage(hint: Hint, page: number): string {
  if (page === 0) return tr('Step through');
  if (hint.kind === 'bridge') return tr('Route {page} of {count}', { page, count: hint.routes.length });
  if (page === 1) return tr('Suppose');
  const count = hint.kind === 'trial' ? hint.forced.length : 0;
  return page - 1 > count ? tr('Dead end') : tr('Link {page} of {count}', { page: page - 1, count });
}

/** Says what asking again does, once the reason is shown. */
export function describeLastStep({ kind }: Hint): string {
  if (kind === 'wrong') return tr('Hint again removes the link.');
  if (kind === 'wrong-mark') return tr('Hint again erases the mark.');
  return kind === 'trial' ? tr('Hint again rules the link out.') : tr('Hint again makes the link.');
}

/** Lists the first few links under a heading, or gives nothing if there are none. */
function listLinks(heading: string, links: readonly Link[]): string[] {
  if (links.length === 0) return [];
  return [
    heading,
    ...links.slice(0, MOST_LISTED).map(({ from, to }) => `${mention(from)} → ${mention(to)}`),
    ...(links.length > MOST_LISTED ? ['…'] : []),
  ];
}

/** Words a check. It crosses out the square that each wrong link leads to, and draws each link that was wrongly ruled out. */
export function describeCheck(picture: HintPicture, { wrong, wrongMarks }: Check): string[] {
  for (const link of wrong) {
    picture.draw(link, 'rejected');
    picture.cross(link.to);
  }
  for (const link of wrongMarks) picture.draw(link, 'proposed');
  return [
    ...(wrong.length === 0 ? [tr('No link is wrong.')] : []),
    ...listLinks(trn('{count} link is wrong:', '{count} links are wrong:', wrong.length), wrong),
    ...listLinks(
      trn(
        '{count} pencil mark rules out a right link:',
        '{count} pencil marks rule out right links:',
        wrongMarks.length,
      ),
      wrongMarks,
    ),
  ];
}
