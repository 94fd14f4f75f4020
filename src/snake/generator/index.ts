// What other rooms may use: making a board, tuning one to a length, and sums.
export {
  type GeneratorOptions,
  generateBoard,
  MAX_JUMPS_PER_KIND,
  usualJumpCount,
} from './core/generate.ts';
export type { GeneratorFault } from './core/layout.ts';
export { type LengthFault, usualMinutes, type WantedLength } from './core/length.ts';
export { redrawBoard } from './core/redraw.ts';
export {
  dealSums,
  FRESH_SEEDS,
  MAX_SUM_NUMBER,
  parseNumbers,
  SUM_KINDS,
  type SumChoice,
  type SumKind,
  squaresForSums,
  withNewSums,
  withSums,
} from './core/sums.ts';
export { type Tuned, tuneBoard } from './core/tune.ts';
export { readSumChoice } from './view/sums-wording.ts';
export { describeGeneratorFault } from './view/wording.ts';
