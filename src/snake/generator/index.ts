// What other rooms may use: making a board, and tuning one to a length.
export {
  defaultJumpCount,
  type GeneratorFault,
  type GeneratorOptions,
  generateBoard,
  MAX_JUMPS_PER_KIND,
} from './core/generate.ts';
export { type Tuned, type TuneFault, tuneBoard } from './core/tune.ts';
export { describeGeneratorFault } from './view/wording.ts';
