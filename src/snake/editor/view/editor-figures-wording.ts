import { formatChance, formatNumber } from '../../../common/view/numbers.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import type { Count } from '../../board/core/odds/analysis.ts';
import { SECONDS_PER_TURN } from '../../board/core/odds/group.ts';
import { describeHeadline } from '../../board/view/wording/odds-wording.ts';
import type { EditorRules, Figures } from '../core/figures.ts';

/** Labels the field for a wanted length, which counts rounds if there are several players. */
export function labelLength({ players }: EditorRules): string {
  return players === 1 ? tr('_Mean number of moves') : tr('_Mean number of rounds');
}

/** Words a group's mean rounds. */
function describeRounds(rounds: Count): string {
  if (rounds === 'never') return tr('may never end');
  if (rounds === 'out-of-reach') return tr('too long to work out');
  return rounds === 1 ? tr('1 round') : tr('{number} rounds', { number: formatNumber(rounds, 1) });
}

/** Length is worded in moves for one player, and in rounds for a group. */
export function describeLength({ analysis, group }: Figures): string {
  if (!group) return describeHeadline(analysis);
  const { meanRounds, meanTurns, nineInTen } = group;
  const length = describeRounds(meanRounds);
  const turns = typeof meanTurns === 'number' ? formatNumber(meanTurns, 1) : null;
  return [
    turns
      ? tr('Mean: {rounds}, {turns} turns', { rounds: length, turns })
      : tr('Mean: {moves}', { moves: length }),
    ...(typeof nineInTen === 'number'
      ? [tr('9 in 10 games end by round {round}', { round: nineInTen })]
      : []),
    ...(analysis.certain
      ? []
      : [tr('Chance that a pawn finishes: {chance}', { chance: formatChance(analysis.winProbability) })]),
  ].join('\n');
}

/** Says how long a game takes at a table; empty if it has no mean. */
export function describeMinutes({ analysis, group }: Figures): string {
  const turns = group ? group.meanTurns : analysis.mean;
  if (typeof turns !== 'number' || !Number.isFinite(turns)) return '';
  const minutes = Math.max(1, Math.round((turns * SECONDS_PER_TURN) / 60));
  return trn(
    'About {minutes} minute, at {seconds} seconds a turn',
    'About {minutes} minutes, at {seconds} seconds a turn',
    Math.min(minutes, 2),
    { minutes: formatNumber(minutes, 0), seconds: SECONDS_PER_TURN },
  );
}
