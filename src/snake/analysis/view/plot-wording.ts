import type { Complaint } from '../../../common/view/complaint.ts';
import { isolate } from '../../../common/view/direction.ts';
import { printable, quote } from '../../../common/view/quote.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import type { Group } from '../../board/core/odds/group.ts';
import { DIE_FACES, type Rules } from '../../board/core/rules.ts';
import { nameFinish } from '../../board/view/wording/finish-wording.ts';
import { describeDice, nameExtraRules } from '../../board/view/wording/odds-wording.ts';
import { LONGEST_RESULT, type ResultsFault } from '../core/results.ts';

/** The caption names the board and the rules that the plot holds for. */
export function describePlotRules(name: string, rules: Partial<Rules & Group>): string {
  const { players = 1, finish = 'pass', dice = [DIE_FACES], start = 0 } = rules;
  return [
    isolate(printable(name)),
    trn('{count} player', '{count} players', players),
    nameFinish(finish),
    ...describeDice(dice).map((range) => tr('rolls of {range}', { range })),
    ...nameExtraRules(rules),
    ...(rules.bump && players > 1 ? [tr('estimated by play')] : []),
    ...(start === 0 ? [] : [tr('starting on square {start}', { start })]),
  ].join('  ·  ');
}

/** Says which of a class's results cannot be read. */
export function describeResultsFault({ kind, line, text }: ResultsFault): Complaint {
  const message =
    kind === 'unclear'
      ? tr('{text} has a number that may not be a result; keep only the lengths of games', {
          text: quote(text),
        })
      : tr('{text} is not a whole number from {lowest} to {highest}', {
          text: quote(text),
          lowest: 1,
          highest: LONGEST_RESULT,
        });
  return { at: { line, column: 1 }, message };
}
