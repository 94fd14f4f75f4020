import { buildApplication, type Command, ExitCode, type RouteMap, run } from '@stricli/core';
import { programName } from '../platform/program-name.ts';
import { EXIT_BAD_INPUT, EXIT_USAGE } from '../platform/terminal.ts';
import type { Invocation } from './invocation.ts';
import { usageText } from './usage-text.ts';

/** Parses the arguments, and runs the command that they name. */
export async function dispatch(
  invocation: Invocation,
  args: readonly string[],
  commands: Command<Invocation> | RouteMap<Invocation>,
): Promise<void> {
  const application = buildApplication(commands as RouteMap<Invocation>, {
    name: programName,
    versionInfo: { currentVersion: `${programName} ${PROJECT_VERSION}` },
    scanner: { caseStyle: 'allow-kebab-for-camel', allowArgumentEscapeSequence: true },
    localization: { text: usageText(programName) },
  });
  await run(application, args, invocation);
  const { exitCode = 0 } = invocation.process;
  if (exitCode === ExitCode.CommandLoadError) invocation.status = EXIT_BAD_INPUT;
  // The parser's other negative codes are for bad usage.
  else if (exitCode !== 0) invocation.status = exitCode < 0 ? EXIT_USAGE : exitCode;
}
