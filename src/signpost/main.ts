import { runProgram } from '../common/cli/program.ts';
import { runCommand } from './commands.ts';

runProgram('signpost', runCommand);
