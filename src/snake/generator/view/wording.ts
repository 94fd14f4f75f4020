import { formatNumber } from '../../../common/view/numbers.ts';
import { tr } from '../../../common/view/translate.ts';
import type { GeneratorFault } from '../core/generate.ts';

/** Says why no board could be made to order. */
export function describeGeneratorFault(fault: GeneratorFault): string {
  if (fault.kind === 'no-room')
    return tr('that many snakes and ladders do not fit tidily on a board of this side');
  return tr('no board with that mean was found; the nearest mean found is {mean}', {
    mean: formatNumber(fault.nearest, 2),
  });
}
