import { runProgram } from '../common/cli/program.ts';

/** Runs `signpost`. No argument, or one that can be neither a command nor an option, needs no argument parser. */
export function main(args: readonly string[]): void {
  runProgram('signpost', async (invocation) => {
    if (args.length === 0 || (args.length === 1 && /^[^-].*[:./]/.test(args[0])))
      await (await import('./window/cli/play.ts')).play.call(invocation, {}, args[0]);
    else await (await import('./commands.ts')).runCommand(invocation, args);
  });
}
