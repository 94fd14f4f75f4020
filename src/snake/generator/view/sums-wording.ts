import { tr } from '../../../common/view/translate.ts';
import { MAX_SUM_NUMBER, parseSumChoice, type SumChoice } from '../core/sums.ts';

/** Reads the value of `--sums`, throwing the reason if it is not one. */
export function readSumChoice(text: string): SumChoice {
  const choice = parseSumChoice(text);
  if (choice) return choice;
  throw new Error(
    tr(
      'it must be plus, minus, times or divide, with any tables and range from 1 to {most}, as in {example}',
      {
        most: MAX_SUM_NUMBER,
        example: 'times:2,5,10:1-12',
      },
    ),
  );
}
