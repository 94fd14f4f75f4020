import { isolate } from '../../../common/view/direction.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import type { LengthRules } from '../../board/core/game-length.ts';
import { DIE_FACES } from '../../board/core/rules.ts';
import { nameFinish } from '../../board/view/wording/finish-wording.ts';
import { describeDice, nameExtraRules } from '../../board/view/wording/odds-wording.ts';

/** The caption names the board and the rules that the plot holds for. */
export function describePlotRules(name: string, rules: LengthRules): string {
  const { players = 1, finish = 'pass', dice = [DIE_FACES], start = 0 } = rules;
  return [
    isolate(printable(name)),
    trn('{count} player', '{count} players', players),
    nameFinish(finish),
    ...describeDice(dice).map((range) => tr('rolls of {range}', { range })),
    ...nameExtraRules(rules),
    ...(start === 0 ? [] : [tr('starting on square {start}', { start })]),
  ].join('  ·  ');
}
