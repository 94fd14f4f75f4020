import { runProgram } from '../../common/cli/program.ts';

/** Runs `snake`. A lone board file needs no argument parser. */
export function main(args: readonly string[]): void {
  runProgram('snake', async (invocation) => {
    if (args.length === 1 && /^[^-]/.test(args[0]))
      await (await import('./cli/play.ts')).play.call(invocation, {}, args[0]);
    else await (await import('./cli/game-command.ts')).runGameCommand(invocation, args);
  });
}
