import { formatChance, formatNumber } from '../../../common/view/numbers.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { SECONDS_PER_TURN } from '../../board/core/minutes.ts';
import type { Count } from '../../board/core/odds/analysis.ts';
import { describeHeadline } from '../../board/view/wording/odds-wording.ts';
import type { Figures } from '../core/figures.ts';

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

/** Says how long a game takes at a table, or why nobody can tell. */
export function describeMinutes({ minutes, analysis }: Figures): string {
  if (minutes === null) return analysis.certain ? tr('A very long game') : tr('It may never end');
  return trn('About {minutes} minute', 'About {minutes} minutes', Math.min(minutes, 2), {
    minutes: formatNumber(minutes, 0),
  });
}

/** Says what minutes are counted for. */
export function describePace(players: number): string {
  return trn(
    'For {count} player, at {seconds} seconds a turn',
    'For {count} players, at {seconds} seconds a turn',
    players,
    { seconds: SECONDS_PER_TURN },
  );
}
