import { wholeNumber } from '../../../common/cli/options.ts';
import { tr } from '../../../common/view/translate.ts';
import { DIE_FACES, FINISHES, MAX_FACES, type Rules } from '../../board/core/rules.ts';

/** The options that override a game's rules. `--die N` is `--dice N`. */
export interface RuleFlags extends Partial<Rules> {
  readonly die?: number;
}

/** Reads the value of `--dice`. */
function readDice(text: string): number[] {
  const dice = text.split(',');
  if (dice.length > 2) throw new Error(tr('it must be the faces of one die or two, such as 6 or 6,6'));
  return dice.map((faces) => wholeNumber(1, MAX_FACES)(faces.trim()));
}

/** Describes the options to the argument parser, which adds a `--no-` form of each switch. */
export function ruleFlags() {
  const rule = { kind: 'boolean', optional: true, withNegated: true } as const;
  const number = { kind: 'parsed', optional: true } as const;
  return {
    finish: { kind: 'enum', values: FINISHES, optional: true, brief: tr('What a roll past the goal does') },
    dice: { ...number, parse: readDice, placeholder: 'N[,N]', brief: tr('Add up dice with this many faces') },
    die: {
      ...number,
      parse: wholeNumber(1, MAX_FACES),
      placeholder: 'N',
      brief: tr('Use a die or spinner of 1 to N'),
    },
    sixAgain: { ...rule, brief: tr('A six earns another roll') },
    sixToStart: { ...rule, brief: tr('A pawn needs a six to get on the board') },
    bump: { ...rule, brief: tr('A pawn that lands on another sends it off the board') },
  } as const;
}

/** Collects the rules that the options choose. */
export function chosenRules({ die, ...flags }: RuleFlags): Partial<Rules> {
  return die === undefined ? flags : { ...flags, dice: [die] };
}

/** Says why the options, and the rules that they have led to, make no sense, if so. */
export function describeRuleConflict(flags: RuleFlags, { dice, sixAgain, sixToStart }: Rules): string | null {
  if (flags.die !== undefined && flags.dice) return tr('choose either --die or --dice');
  if (`${dice}` === `${DIE_FACES}` || !(sixAgain || sixToStart)) return null;
  const rule = sixAgain ? 'six-again' : 'six-to-start';
  return (sixAgain ? flags.sixAgain : flags.sixToStart)
    ? tr('--{rule} needs one die of six faces, which is --dice 6', { rule })
    : tr('this game has a rule that needs one die of six faces; turn it off with --no-{rule}', { rule });
}
