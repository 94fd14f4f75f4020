import { argumentName } from '../platform/files.ts';
import { complain, EXIT_BAD_INPUT, writeError, writeOut } from '../platform/terminal.ts';
import { type Complaint, formatComplaint } from '../view/complaint.ts';

/** One run of a program. It is each command's `this`, and gathers the exit status. */
export class Invocation {
  /** What the argument parser writes to. */
  readonly process = {
    stdout: { write: writeOut },
    stderr: { write: writeError },
    exitCode: undefined as number | undefined,
  };
  /** Set by a command that has opened a window. It runs after the command, and throws if the window cannot start. */
  mainLoop: (() => void) | undefined;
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
