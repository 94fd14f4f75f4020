import GLib from 'gi://GLib';
import { buildApplication, type Command, type CommandContext, type RouteMap, run } from '@stricli/core';
import { bindtextdomain, LocaleCategory, setlocale } from 'gettext';
import System from 'system';
import { type Complaint, formatComplaint } from '../view/complaint.ts';
import { TEXT_DOMAIN } from '../view/translate.ts';
import { argumentName } from './files.ts';
import { projectPath } from './project.ts';
import { complain, EXIT_BAD_INPUT, EXIT_USAGE, writeError, writeOut } from './terminal.ts';
import { usageText } from './usage-text.ts';

/** What a command can do besides printing; it is the command's `this`. */
export class Invocation implements CommandContext {
  readonly process = {
    stdout: { write: writeOut },
    stderr: { write: writeError },
    exitCode: undefined as number | undefined,
  };
  /** Set by a command that has a window to show. It runs after the command, and gives the exit status. */
  showWindow: (() => number) | undefined;
  status = 0;

  /** Complains about the input, and makes the program exit with status 1 when its work is done. */
  refuse(...messages: readonly string[]): void {
    complain(...messages);
    this.status = EXIT_BAD_INPUT;
  }

  /** Refuses the file that an argument names. */
  refuseFile(argument: string, complaints: readonly Complaint[]): void {
    this.refuse(...complaints.map((complaint) => formatComplaint(argumentName(argument), complaint)));
  }
}

type Commands = Command<Invocation> | RouteMap<Invocation>;

/** Parses the arguments, runs the command that they name, and exits. */
export function runProgram(name: string, buildCommands: () => Commands): void {
  GLib.set_prgname(name);
  setlocale(LocaleCategory.ALL, '');
  bindtextdomain(TEXT_DOMAIN, projectPath('dist', 'locale'));

  // The launcher's `--`, which keeps gjs from reading our options, is the first argument.
  const args = System.programArgs.slice(1);
  const application = buildApplication(buildCommands() as RouteMap<Invocation>, {
    name,
    versionInfo: { currentVersion: `${name} ${PROJECT_VERSION}` },
    scanner: { caseStyle: 'allow-kebab-for-camel', allowArgumentEscapeSequence: true },
    localization: { text: usageText(name) },
  });

  // A main loop started after an `await` would freeze all promises, so the command is waited for like this.
  const invocation = new Invocation();
  let finished = false;
  run(application, args, invocation).finally(() => {
    finished = true;
  });
  while (!finished) GLib.MainContext.default().iteration(true);

  const parserStatus = invocation.process.exitCode ?? 0;
  if (parserStatus !== 0) System.exit(parserStatus < 0 ? EXIT_USAGE : parserStatus);
  System.exit(invocation.showWindow?.() ?? invocation.status);
}
