import { dispatch } from '../common/cli/dispatch.ts';
import { runProgram } from '../common/cli/program.ts';
import { workshopCommands } from './workshop-commands.ts';

/** Runs `snake-board`. */
export function main(args: readonly string[]): void {
  runProgram('snake-board', (invocation) => dispatch(invocation, args, workshopCommands()));
}
