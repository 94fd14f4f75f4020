import { tr } from '../../../../common/view/translate.ts';
import type { Finish } from '../../core/rules.ts';

/** Words a finish rule as a parent would say it, with a mnemonic. */
export function labelFinish(finish: Finish): string {
  return {
    pass: tr('Any _high enough roll wins'),
    exact: tr('Roll _exactly, or stay put'),
    bounce: tr('Roll exactly, or bounce bac_k'),
  }[finish];
}

/** Names a finish rule for a list or a caption, in the same words. */
export function nameFinish(finish: Finish): string {
  return labelFinish(finish).replace('_', '');
}
