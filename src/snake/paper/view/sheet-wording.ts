import { tr } from '../../../common/view/translate.ts';
import type { Finish } from '../../board/core/rules.ts';

/** One of the rules on a sheet. */
export interface Rule {
  readonly heading: string;
  readonly text: string;
}

/** Says how the game is won. */
function describeFinish(finish: Finish): string {
  return {
    pass: tr('The first to reach Finish wins. You do not need the exact number.'),
    exact: tr('The first to land exactly on Finish wins. Rolled too much? Stay where you are.'),
    bounce: tr(
      'The first to land exactly on Finish wins. Rolled too much? Go to Finish, then count the rest backwards.',
    ),
  }[finish];
}

/** The rules cover rolling, ladders, snakes and winning, in words for a child. */
export function describeRules(finish: Finish, withSums: boolean): Rule[] {
  return [
    {
      heading: tr('Roll and move'),
      text: withSums
        ? tr(
            'Begin on Start. Take turns to roll the die and move that many squares. Solve the sum where you land!',
          )
        : tr('Begin on Start. Take turns to roll the die and move that many squares.'),
    },
    { heading: tr('Up the ladder'), text: tr('Landed at the foot of a ladder? Climb to the top!') },
    { heading: tr('Down the snake'), text: tr('Landed on the head of a snake? Slide down to its tail!') },
    { heading: tr('Who wins?'), text: describeFinish(finish) },
  ];
}
