import { dispatch } from '../common/cli/dispatch.ts';
import { runProgram } from '../common/cli/program.ts';
import { workshopCommands } from './cli/workshop.ts';

runProgram('snake-board', (invocation, args) => dispatch(invocation, args, workshopCommands()));
