// Each function here words one step of some advice, and draws that step into a picture.
import { tr, trn } from '../../../common/view/translate.ts';
import type { Link } from '../../puzzle/core/position.ts';
import { findLayoutFault, type Puzzle } from '../../puzzle/core/puzzle.ts';
import type { Check, Page } from '../core/advice-marks.ts';
import type { Blame, Goal, Hint } from '../core/hint.ts';
import {
  ends,
  list,
  MOST_LISTED,
  mention,
  span,
  wordBridge,
  wordFailure,
  wordSingleChoice,
} from './evidence-wording.ts';
import type { HintPicture } from './hint-picture.ts';

/** Says which link some trials are to settle, without naming its other end. */
function describeGoal({ trials, choice }: Goal, square: string): string[] {
  if (!choice)
    return [
      trn(
        'No link is certain yet. It takes {count} trial to find one.',
        'No link is certain yet. It takes {count} trials to find one.',
        trials,
      ),
      tr('Try out the links from {square} in your head. One of them ends badly.', { square }),
    ];
  const { backward, gap } = choice;
  const values = { square, ways: trials + 1, ...(gap && span(gap)) };
  const ways = gap
    ? [
        tr('The routes from {low} to {high} start in {ways} ways.', values),
        tr('The routes from {low} to {high} end in {ways} ways.', values),
      ]
    : [tr('{square} has {ways} ways to go.', values), tr('{ways} arrows can lead to {square}.', values)];
  return [
    `${tr('No link is certain yet.')} ${ways[Number(backward)]}`,
    backward
      ? tr('Try each in your head. All but one end badly, and that settles what leads to {square}.', values)
      : tr('Try each in your head. All but one end badly, and that settles where {square} leads.', values),
  ];
}

/** Words a hint's first step, which says where to look and gives nothing away. */
export function describeWhereToLook(picture: HintPicture, hint: Hint): string[] {
  const square = mention(hint.look[0]);
  picture.ring(hint.look, 'look');
  picture.searching = true;
  switch (hint.kind) {
    case 'only-target':
      return [tr('Follow the arrow of {square}. Where can it lead?', { square })];
    case 'only-source':
      return [tr('Look at the arrows that point at {square}. Which can lead to it?', { square })];
    case 'bridge':
      return [tr('How can you get from {low} to {high} in {links} links?', span(hint))];
    case 'trial':
      return describeGoal(hint.goal, square);
    case 'wrong':
      return [tr('Look again at the links of {square}.', { square })];
    case 'wrong-mark':
      return [tr('Look again at what you ruled out at {square}.', { square })];
    case 'searched':
      return [tr('No short reasoning helps here. Look at {square}.', { square })];
  }
}

/** Words a page of a hint's reason. */
export function describeReason(picture: HintPicture, hint: Hint, page: Page): string[] {
  const { link } = hint;
  const names = ends(link);
  if (hint.kind === 'trial') {
    const { goal } = hint;
    picture.draw(link, 'tried');
    if (page.kind === 'summary' || page.kind === 'dead-end') picture.draw(goal.link, 'right');
    return wordFailure(picture, hint, page, tr('Suppose that {from} leads to {to}.', names), [
      goal.trials === 1
        ? tr('So {from} must lead to {to} instead.', ends(goal.link))
        : trn(
            'So rule it out. {count} more trial will show that {from} leads to {to}.',
            'So rule it out. {count} more trials will show that {from} leads to {to}.',
            goal.trials - 1,
            ends(goal.link),
          ),
    ]);
  }
  picture.draw(link, hint.kind === 'wrong' ? 'failing' : 'right');
  if (hint.kind === 'wrong')
    return wordFailure(picture, hint, page, tr('The link from {from} to {to} is wrong.', names), []);
  if (hint.kind === 'wrong-mark')
    return wordFailure(picture, hint, page, tr('You ruled out the link from {from} to {to}.', names), [
      tr('So {from} does lead to {to}.', names),
    ]);
  picture.ring(hint.look, 'look');
  if (hint.kind === 'bridge') return wordBridge(picture, hint, link, page.kind === 'route' ? page.index : -1);
  if ('rivals' in hint) return wordSingleChoice(picture, hint, link);
  return [tr('A solution links {from} to {to}.', names)];
}

/** Words a page of the reason why a puzzle has no solution. */
export function describeBlame(
  picture: HintPicture,
  puzzle: Puzzle,
  { squares, failure }: Blame,
  page: Page,
): string[] {
  if (failure)
    return wordFailure(picture, failure, page, tr('Start from the given numbers and the arrows.'), []);
  picture.ring(squares, 'dead-end');
  const values = { squares: list(squares) };
  const fault = findLayoutFault(puzzle)?.kind;
  if (fault === 'points-off') return [tr('The arrow of {squares} leaves the board.', values)];
  if (fault) return [tr('Two squares have the same number: {squares}.', values)];
  return [
    squares.length > 0
      ? tr('Trials rule out one link after another, until the chain breaks at {squares}.', values)
      : tr('Every way through ends badly, but no one square is to blame.'),
  ];
}

/** Names a page of a reason. The summary goes by the reason's `title`. */
export function namePage(page: Page, title: string): string {
  if (!('index' in page)) return page.kind === 'summary' ? title : tr('Dead end');
  const values = { page: page.index + 1, count: page.count };
  return page.kind === 'route' ? tr('Route {page} of {count}', values) : tr('Link {page} of {count}', values);
}

/** Says what asking again does, once the reason is shown. */
export function describeLastStep({ kind }: Hint): string {
  if (kind === 'wrong') return tr('Hint again removes the link.');
  if (kind === 'wrong-mark') return tr('Hint again erases the mark.');
  return kind === 'trial' ? tr('Hint again rules out the try.') : tr('Hint again makes the link.');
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

/** Words a check. It draws each wrong link, and each link that was wrongly ruled out. */
export function describeCheck(picture: HintPicture, { wrong, wrongMarks }: Check): string[] {
  for (const link of wrong) picture.draw(link, 'failing');
  for (const link of wrongMarks) picture.draw(link, 'right');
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
