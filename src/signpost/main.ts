import { runProgram } from '../common/platform/program.ts';
import { commands } from './cli/commands.ts';

runProgram('signpost', commands);
