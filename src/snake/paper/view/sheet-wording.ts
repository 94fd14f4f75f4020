import { tr } from '../../../common/view/translate.ts';
import { isLadder, jumpsInPlay } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { isSum } from '../../board/core/is-sum.ts';
import { DIE_FACES, type Finish } from '../../board/core/rules.ts';

/** What a rule is about, which picks its picture. */
export type Topic = 'roll' | 'six' | 'ladder' | 'snake' | 'action' | 'bump' | 'win';

/** One of the rules on a sheet. */
export interface Rule {
  readonly topic: Topic;
  readonly heading: string;
  readonly text: string;
}

/** Says what is rolled. Dice that are not the usual ones are named by their highest number. */
function describeRoll(dice: readonly number[]): string {
  const [first, second] = dice;
  if (dice.every((faces) => faces === DIE_FACES)) {
    return second
      ? tr('Begin on Start. Take turns to roll two dice, add them up and move that many squares.')
      : tr('Begin on Start. Take turns to roll the die and move that many squares.');
  }
  return second
    ? tr(
        'Begin on Start. Take turns to roll 1 to {first} and 1 to {second}, add them up and move that many squares.',
        { first, second },
      )
    : tr('Begin on Start. Take turns to roll 1 to {first} and move that many squares.', { first });
}

/** Says what to do with the squares that have an answer, if there are any. */
function describeTask({ squares }: Game): string {
  const questions = [...squares.values()].filter(({ answer }) => answer);
  if (questions.length === 0) return '';
  return questions.every(({ text = '' }) => isSum(text))
    ? tr('Solve the sum where you land!')
    : tr('Answer the question where you land!');
}

/** Explains each kind of action that is on the board. */
function describeActions({ squares }: Game): string[] {
  const kinds = new Set([...squares.values()].map(({ action }) => action?.kind));
  return [
    kinds.has('miss') ? tr('Miss a turn? Sit out once.') : '',
    kinds.has('again') ? tr('Roll again? Have another go.') : '',
    kinds.has('move') ? tr('Told to go forward or back? Move at once.') : '',
  ];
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

/** Puts a game's rules into words for a child, and leaves out whatever the game does not have. */
export function describeRules(game: Game): Rule[] {
  const { dice, sixToStart, sixAgain, bump, finish } = game.rules;
  const jumps = jumpsInPlay(game);
  const rules: [Topic, string, ...(string | false)[]][] = [
    ['roll', tr('Roll and move'), describeRoll(dice), describeTask(game)],
    [
      'six',
      tr('Lucky six'),
      sixToStart && tr('You need a six to leave Start. It takes you to square 1.'),
      sixAgain && tr('Rolled a six? Move, then roll again!'),
    ],
    [
      'ladder',
      tr('Up the ladder'),
      jumps.some(isLadder) && tr('Landed at the foot of a ladder? Climb to the top!'),
    ],
    [
      'snake',
      tr('Down the snake'),
      !jumps.every(isLadder) && tr('Landed on the head of a snake? Slide down to its tail!'),
    ],
    ['action', tr('Special squares'), ...describeActions(game)],
    ['bump', tr('Bump!'), bump && tr('Ended your move on another player? They go back to Start.')],
    ['win', tr('Who wins?'), describeFinish(finish)],
  ];
  return rules
    .map(([topic, heading, ...sentences]) => ({ topic, heading, text: sentences.filter(Boolean).join(' ') }))
    .filter(({ text }) => text);
}
