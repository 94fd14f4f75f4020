import { tr } from '../../../../common/view/translate.ts';
import type { Finish } from '../../core/rules.ts';

/** Words a finish rule as a parent would say it. */
export function nameFinish(finish: Finish): string {
  return {
    pass: tr('Any high enough roll wins'),
    exact: tr('Roll exactly, or stay put'),
    bounce: tr('Roll exactly, or bounce back'),
  }[finish];
}
