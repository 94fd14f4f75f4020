import { runProgram } from '../common/platform/program.ts';
import { playCommand } from './cli/play.ts';

runProgram('snake', playCommand);
