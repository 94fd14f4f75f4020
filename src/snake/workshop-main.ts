import { runProgram } from '../common/cli/program.ts';

/** Runs `snake-board`. The editor, alone or on one file, needs no argument parser. */
export function main(args: readonly string[]): void {
  const [command, ...files] = args;
  runProgram('snake-board', async (invocation) => {
    if (command === 'edit' && files.length <= 1 && files.every((file) => /^[^-]/.test(file)))
      await (await import('./editor/cli/edit.ts')).edit.call(invocation, {}, files[0]);
    else await (await import('./workshop-commands.ts')).runCommand(invocation, args);
  });
}
