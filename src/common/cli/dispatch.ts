import GLib from 'gi://GLib';
import { buildApplication, type Command, type RouteMap, run } from '@stricli/core';
import { EXIT_USAGE } from '../platform/terminal.ts';
import type { Invocation } from './invocation.ts';
import { usageText } from './usage-text.ts';

/** Parses the arguments, and runs the command that they name. */
export async function dispatch(
  invocation: Invocation,
  args: readonly string[],
  commands: Command<Invocation> | RouteMap<Invocation>,
): Promise<void> {
  const name = GLib.get_prgname() ?? '';
  const application = buildApplication(commands as RouteMap<Invocation>, {
    name,
    versionInfo: { currentVersion: `${name} ${PROJECT_VERSION}` },
    scanner: { caseStyle: 'allow-kebab-for-camel', allowArgumentEscapeSequence: true },
    localization: { text: usageText(name) },
  });
  await run(application, args, invocation);
  // The parser reports bad usage as a negative code.
  const { exitCode = 0 } = invocation.process;
  if (exitCode !== 0) invocation.status = exitCode < 0 ? EXIT_USAGE : exitCode;
}
