import { runProgram } from '../common/cli/program.ts';
import { play } from './cli/play.ts';

// No argument, or one that can be neither a command nor an option, starts without loading the argument parser.
runProgram('signpost', async (invocation, args) => {
  if (args.length <= 1 && args.every((arg) => /^[^-].*[:./]/.test(arg)))
    return play.call(invocation, {}, args[0]);
  return (await import('./cli/commands.ts')).runCommand(invocation, args);
});
