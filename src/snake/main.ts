import { runProgram } from '../common/cli/program.ts';
import { play } from './cli/play.ts';

// A lone board file, the usual call, starts without loading the argument parser.
runProgram('snake', async (invocation, args) => {
  if (args.length === 1 && !args[0].startsWith('-')) return play.call(invocation, {}, args[0]);
  return (await import('./cli/game-command.ts')).runGameCommand(invocation, args);
});
