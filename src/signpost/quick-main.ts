import { runProgram } from '../common/cli/program.ts';

// The launcher sends the usual call here, where it needs no argument parser.
runProgram('signpost', async (invocation, args) => {
  // Loaded late, so that a missing library is reported like any other failure.
  const { play } = await import('./window/cli/play.ts');
  await play.call(invocation, {}, args[0]);
});
