import { dispatch } from '../common/cli/dispatch.ts';
import { runProgram } from '../common/cli/program.ts';
import { workshopCommands } from './workshop-commands.ts';

runProgram('snake-board', (invocation, args) => dispatch(invocation, args, workshopCommands()));
