import { runProgram } from '../common/cli/program.ts';
import { runCommand } from './cli/commands.ts';

runProgram('signpost', runCommand);
