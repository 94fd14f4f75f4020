import {
  AliasNotFoundError,
  type ApplicationText,
  ArgumentParseError,
  ArgumentScannerError,
  EnumValidationError,
  FlagNotFoundError,
  text_en,
  UnexpectedFlagError,
  UnexpectedPositionalError,
  UnsatisfiedFlagError,
  UnsatisfiedPositionalError,
} from '@stricli/core';
import { programName } from '../platform/program-name.ts';
import { complain, EXIT_USAGE } from '../platform/terminal.ts';
import { printable, quote } from '../view/quote.ts';
import { tr } from '../view/translate.ts';
import type { Invocation } from './invocation.ts';

/** Writes an option as it is typed: `freeEnds` is `--free-ends`. */
function optionName(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Says what is wrong with the arguments. */
function describeUsageError(error: unknown): string {
  if (error instanceof FlagNotFoundError)
    return tr('unknown option {option}', { option: quote(`--${error.input}`) });
  if (error instanceof AliasNotFoundError)
    return tr('unknown option {option}', { option: quote(`-${error.input}`) });
  if (error instanceof UnexpectedPositionalError)
    return tr('extra argument {text}', { text: quote(error.input) });
  if (error instanceof UnsatisfiedPositionalError)
    return tr('missing argument {name}', { name: error.placeholder });
  if (error instanceof UnexpectedFlagError) {
    return tr('{option} may be given only once', { option: optionName(error.externalFlagName) });
  }
  if (error instanceof UnsatisfiedFlagError) {
    return tr('{option} needs a value', { option: optionName(error.externalFlagName) });
  }
  if (error instanceof EnumValidationError) {
    const values = { option: optionName(error.externalFlagName), choices: error.values.join(', ') };
    return tr('{option} cannot be {text}: choose from {choices}', { ...values, text: quote(error.input) });
  }
  if (error instanceof ArgumentParseError && error.exception instanceof Error) {
    const values = {
      option: optionName(error.externalFlagNameOrPlaceholder),
      reason: error.exception.message,
    };
    return tr('{option} cannot be {text}: {reason}', { ...values, text: quote(error.input) });
  }
  return printable(error instanceof ArgumentScannerError ? error.message : String(error));
}

/** Ends a complaint about the arguments with the way to the help. */
function pointToHelp(program: string, message: string): string {
  return tr("{message} (try '{program} --help')", { message, program });
}

/** Refuses arguments that the parser let through, just as the parser would. */
export function refuseUsage(invocation: Invocation, message: string): void {
  complain(pointToHelp(programName, message));
  invocation.status = EXIT_USAGE;
}

/** The argument parser's messages are translated, look like our other errors, and have no stack trace. */
export function usageText(program: string): ApplicationText {
  /** Puts the program's name before a complaint, and points to the help. */
  const misuse = (message: string): string => `${program}: ${pointToHelp(program, message)}`;
  /** Words an error that nothing has caught. */
  const failure = (error: unknown): string => `${program}: ${printable(String(error))}`;
  return {
    ...text_en,
    headers: {
      ...text_en.headers,
      usage: tr('Usage:'),
      commands: tr('Commands:'),
      flags: tr('Options:'),
      arguments: tr('Arguments:'),
    },
    keywords: { ...text_en.keywords, default: tr('default:') },
    briefs: {
      ...text_en.briefs,
      help: tr('Show this help'),
      version: tr('Show the version'),
      argumentEscapeSequence: tr('Take all that follows as arguments, not options'),
    },
    formatException: (error) => printable(String(error)),
    exceptionWhileLoadingCommandFunction: failure,
    exceptionWhileRunningCommand: failure,
    noCommandRegisteredForInput: ({ input }) => misuse(tr('unknown command {text}', { text: quote(input) })),
    exceptionWhileParsingArguments: (error) => misuse(describeUsageError(error)),
  };
}
