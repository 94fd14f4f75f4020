import { runProgram } from '../../common/cli/program.ts';
import { runGameCommand } from './cli/game-command.ts';

runProgram('snake', runGameCommand);
