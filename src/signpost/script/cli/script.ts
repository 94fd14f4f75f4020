import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { seededRandom } from '../../../common/core/random.ts';
import { decodeText, splitLines } from '../../../common/core/text.ts';
import { fileFor, readFile } from '../../../common/platform/files.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { writeOut } from '../../../common/platform/terminal.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_FILE_MEBIBYTES } from '../../puzzle/core/formats/text-faults.ts';
import { InputLines, LONGEST_LINE, STANDARD_INPUT } from '../../puzzle/platform/input-lines.ts';
import { runScript } from '../core/interpreter.ts';
import { describeScriptFault } from '../view/wording.ts';

/** Runs a script's lines, and complains about the fault that stops it. */
function runLines(invocation: Invocation, name: string, lines: Iterable<string>): void {
  const fault = runScript(lines, seededRandom(freshSeed()), writeOut);
  if (fault) invocation.refuseFile(name, [{ at: fault.at, message: describeScriptFault(fault) }]);
}

/** Runs a file, or else standard input. */
function script(this: Invocation, _flags: object, path = '-'): void {
  if (path === '-') {
    const input = new InputLines();
    runLines(this, STANDARD_INPUT, input);
    if (input.problem) this.refuseFile(STANDARD_INPUT, [{ message: input.problem }]);
    return;
  }
  const bytes = readFile(fileFor(path), MAX_FILE_MEBIBYTES);
  const lines = bytes.ok ? splitLines(decodeText(bytes.value)) : [];
  if (!bytes.ok) this.refuseFile(path, [{ message: bytes.error }]);
  else if (lines.some((line) => line.length > LONGEST_LINE))
    this.refuseFile(path, [{ message: tr('a line is longer than the limit of 64 KiB') }]);
  else runLines(this, path, lines);
}

/** Describes `signpost script`. */
export function scriptCommand(): Command<Invocation> {
  return buildCommand({
    func: script,
    parameters: {
      flags: {},
      positional: {
        kind: 'tuple',
        parameters: [
          {
            placeholder: 'FILE',
            parse: String,
            optional: true,
            brief: tr('The script; standard input if there is none'),
          },
        ],
      },
    },
    docs: { brief: tr('Run a script in the CS61B language, printing the board after each move.') },
  });
}
