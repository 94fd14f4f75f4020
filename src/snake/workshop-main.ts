import { runProgram } from '../common/platform/program.ts';
import { workshopCommands } from './cli/workshop.ts';

runProgram('snake-board', workshopCommands);
