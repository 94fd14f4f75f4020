import { tr, trn } from '../../../common/view/translate.ts';
import { minutesOf, wholeMinutesOf } from '../../board/core/minutes.ts';
import type { GroupFigures } from '../../board/core/odds/group.ts';
import type { Seat } from '../core/setup.ts';

/** Beyond this many minutes a game's length is told in hours, and beyond this many hours not at all. */
const MOST_MINUTES = 120;
const MOST_HOURS = 24;

/** How long a game will take: a few large words, and a sentence below them. */
export interface Forecast {
  readonly headline: string;
  readonly detail: string;
}

/** Names a pawn by its colour and the shape of its head. */
export function namePawn(pawn: number): string {
  return [
    tr('Blue ball'),
    tr('Red heart'),
    tr('Yellow star'),
    tr('Green tree'),
    tr('Purple crown'),
    tr('Grey tower'),
  ][pawn];
}

/** Says in a word or two how a seat plays. */
export function describeRole({ computer, counts, team }: Seat): string {
  if (computer) return tr('Computer');
  if (team) return counts ? tr('Team, counts') : tr('Team');
  return counts ? tr('Counts') : tr('Person');
}

/** Words the time that some turns take. */
function describeTime(turns: number): string {
  const minutes = wholeMinutesOf(turns);
  const hours = Math.round(minutes / 60);
  if (minutes < MOST_MINUTES) return trn('About {count} minute', 'About {count} minutes', minutes);
  return hours > MOST_HOURS ? tr('More than a day') : trn('About {count} hour', 'About {count} hours', hours);
}

/** Says how long a game will take, or why nobody can tell. */
export function describeForecast(figures: GroupFigures): Forecast {
  const { meanRounds, meanTurns, seatChances, nineInTen, estimated } = figures;
  if (seatChances?.every((chance) => chance === 0))
    return { headline: tr('Nobody can win'), detail: tr('No rolls lead to the goal.') };
  if (meanTurns === 'never')
    return { headline: tr('It may never end'), detail: tr('This board can trap a pawn for good.') };
  if (typeof meanTurns !== 'number' || typeof meanRounds !== 'number')
    return { headline: tr('A very long game'), detail: tr('It is too long to work out.') };
  const told = minutesOf(meanTurns) < MOST_HOURS * 60 && typeof nineInTen === 'number';
  if (told && estimated)
    return {
      headline: describeTime(meanTurns),
      detail: trn(
        'Estimated: {count} round on average. 9 in 10 games end by round {last}.',
        'Estimated: {count} rounds on average. 9 in 10 games end by round {last}.',
        Math.round(meanRounds),
        { last: nineInTen },
      ),
    };
  return {
    headline: describeTime(meanTurns),
    detail: told
      ? trn(
          '{count} round on average. 9 in 10 games end by round {last}.',
          '{count} rounds on average. 9 in 10 games end by round {last}.',
          Math.round(meanRounds),
          { last: nineInTen },
        )
      : '',
  };
}
