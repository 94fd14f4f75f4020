import { runProgram } from '../common/cli/program.ts';
import { play } from './cli/play.ts';

// The launcher sends the usual call here, where it needs no argument parser.
runProgram('signpost', async (invocation, args) => play.call(invocation, {}, args[0]));
