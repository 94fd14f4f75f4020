import { formatChance, formatNumber } from '../../../common/view/numbers.ts';
import { tr } from '../../../common/view/translate.ts';
import { minutesOf, SECONDS_PER_TURN } from '../../board/core/minutes.ts';
import type { Count } from '../../board/core/odds/analysis.ts';
import type { GroupFigures } from '../../board/core/odds/group.ts';

/** A group's figures, with what was asked for. */
export interface GroupReport extends GroupFigures {
  readonly players: number;
  readonly secondsPerTurn?: number;
}

/** Says why a figure is not known. */
export function describeOutOfReach(): string {
  return tr('out of reach, since games are too long to follow that far');
}

/** Words a mean with `describe`, or says why there is none. */
function describeMean(mean: Count, describe: (mean: number) => string): string {
  if (mean === 'never') return tr('may never end');
  return mean === 'out-of-reach' ? describeOutOfReach() : describe(mean);
}

/** Each row is a figure's name and its value, worded for people. */
export function groupRows(group: GroupReport): string[][] {
  const { players, meanRounds, meanTurns, seatChances, secondsPerTurn = SECONDS_PER_TURN } = group;
  const decimals = group.estimated ? 1 : 6;
  const time = describeMean(meanTurns, (turns) =>
    tr('{minutes} minutes, at {seconds} s a turn', {
      minutes: formatNumber(minutesOf(turns, secondsPerTurn), 1),
      seconds: formatNumber(secondsPerTurn, 6),
    }),
  );
  const seats = seatChances?.map((chance, seat) => [
    tr('Seat {seat} wins', { seat: seat + 1 }),
    formatChance(chance),
  ]);
  return [
    [tr('Players'), `${players}`],
    ...(seats ?? [[tr('Chance of each seat'), describeOutOfReach()]]),
    [tr('Mean rounds'), describeMean(meanRounds, (rounds) => formatNumber(rounds, decimals))],
    [tr('Mean turns'), describeMean(meanTurns, (turns) => formatNumber(turns, decimals))],
    [tr('Mean time'), time],
  ];
}

/** Says how long to allow for a game. */
export function describeNineInTen(group: GroupReport): string {
  const { nineInTen: round, players } = group;
  if (round === 'never') return tr('Fewer than 9 in 10 games ever end.');
  if (round === 'out-of-reach') return tr('The round by which 9 in 10 games end is out of reach.');
  const minutes = formatNumber(
    Math.ceil(10 * minutesOf(round * players, group.secondsPerTurn) - 1e-9) / 10,
    1,
  );
  return tr('9 in 10 games end by round {round}, within {minutes} minutes.', { round, minutes });
}

/** The minutes appear only if a pace was given, and the reason only if a figure is null. */
export function groupJson(group: GroupReport): object {
  const [meanRounds, meanTurns] = [group.meanRounds, group.meanTurns].map((mean) =>
    typeof mean === 'number' ? mean : null,
  );
  const reason = group.meanRounds === 'never' ? 'may-never-end' : 'out-of-reach';
  return {
    meanRounds,
    meanTurns,
    seatChances: group.seatChances,
    ...(group.secondsPerTurn !== undefined && {
      meanMinutes: meanTurns && minutesOf(meanTurns, group.secondsPerTurn),
    }),
    ...(meanRounds === null && { reason }),
    estimated: group.estimated,
  };
}
