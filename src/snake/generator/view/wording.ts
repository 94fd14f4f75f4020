import { formatNumber } from '../../../common/view/numbers.ts';
import { tr } from '../../../common/view/translate.ts';
import type { GeneratorFault } from '../core/layout.ts';

/** Says why no board could be made to order. */
export function describeGeneratorFault(fault: GeneratorFault): string {
  if (fault.kind === 'no-room')
    return tr('that many snakes and ladders do not fit tidily on a board of this side');
  if (fault.kind === 'no-mean') return tr('with these rules and actions a game may never end');
  const { nearest, wanted } = fault;
  if (wanted.unit === 'rounds')
    return tr('no board with that mean was found; the nearest mean found is {mean}', {
      mean: formatNumber(nearest, 2),
    });
  const minutes = formatNumber(nearest, 1);
  return nearest < wanted.amount
    ? tr('the nearest game found takes {minutes} minutes; a larger board or more snakes make it longer', {
        minutes,
      })
    : tr('the nearest game found takes {minutes} minutes; a smaller board or more ladders make it shorter', {
        minutes,
      });
}
