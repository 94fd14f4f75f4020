import { tr, trn } from '../../../common/view/translate.ts';
import { dealSums, MAX_SUM_NUMBER, type SumChoice, type SumKind } from '../../generator/index.ts';

const SAMPLES = 3;

/** Names a kind of sum. */
export function nameSumKind(kind: SumKind): string {
  return { plus: tr('Adding'), minus: tr('Taking away'), times: tr('Multiplying'), divide: tr('Dividing') }[
    kind
  ];
}

/** Labels the tables and the range, by the part that each plays in a kind of sum. */
export function labelSumLists(kind: SumKind): string[] {
  return {
    plus: [tr('_Add'), tr('To the _numbers')],
    minus: [tr('_Take away'), tr('A_nswers')],
    times: [tr('_Tables'), tr('Times the _numbers')],
    divide: [tr('_Divide by'), tr('A_nswers')],
  }[kind];
}

/** Counts the sums of a choice and shows a few; with no choice, it says what to type. */
export function describeSumChoice(choice: SumChoice | null): string {
  if (!choice)
    return tr('Type numbers from 1 to {most}, as in “2, 5, 10” or “1-12”.', { most: MAX_SUM_NUMBER });
  const count = choice.tables.length * choice.range.length;
  const samples = dealSums(choice, Math.min(count, SAMPLES), 1).map(
    ({ text, answer }) => `${text} = ${answer}`,
  );
  return `${trn('{count} sum:', '{count} different sums, such as:', count)}\n${samples.join(',   ')}`;
}

/** Says how many squares have been given a sum. */
export function describeSumsWritten(count: number): string {
  return trn(
    '{count} square has a new sum. Undo takes it away.',
    '{count} squares have new sums. Undo takes them away.',
    count,
  );
}
