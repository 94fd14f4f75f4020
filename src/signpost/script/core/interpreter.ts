import { parseSeed, type Random, seededRandom } from '../../../common/core/random.ts';
import { finish } from '../../../common/core/task.ts';
import type { Token } from '../../../common/core/text.ts';
import {
  areaOf,
  directionBetween,
  type Grid,
  MAX_SIDE,
  NONE,
  readingOrder,
  squareAt,
} from '../../puzzle/core/grid.ts';
import { History } from '../../puzzle/core/history.ts';
import { startingPosition } from '../../puzzle/core/moves.ts';
import { blankPosition } from '../../puzzle/core/position.ts';
import { type Puzzle, puzzleFrom, type Solution } from '../../puzzle/core/puzzle.ts';
import { type GeneratorOptions, generate } from '../../solver/core/generator/generate.ts';
import { formatDump } from './dump.ts';
import { ScriptError, type ScriptFault, Words } from './words.ts';

interface Game {
  history: History;
  readonly solution: Solution;
}

/** Reads a width and a height. */
function readSize(words: Words): Grid {
  return { width: words.integer(1, MAX_SIDE), height: words.integer(1, MAX_SIDE) };
}

/** Reads the coordinates of a square. */
function readSquare(words: Words, grid: Grid): number {
  return squareAt(grid, words.integer(0, grid.width - 1), words.integer(0, grid.height - 1));
}

/** Reads what follows `PUZZLE`: the size, the solution, and the given numbers up to `ENDPUZZLE`. */
function readPuzzle(words: Words): { puzzle: Puzzle; solution: Solution } {
  const grid = readSize(words);
  const solution: number[] = [];
  const places: Token[] = [];
  for (const square of readingOrder(grid)) {
    const index = words.integer(1, areaOf(grid)) - 1;
    if (solution[index] !== undefined) throw new ScriptError({ kind: 'number-twice', at: words.last });
    solution[index] = square;
    places[index] = words.last;
  }
  const badStep = solution.findIndex(
    (square, index) => index > 0 && directionBetween(grid, solution[index - 1], square) === NONE,
  );
  if (badStep >= 0) throw new ScriptError({ kind: 'no-queen-move', at: places[badStep] });
  const clues = new Set<number>();
  for (let word = words.nextRequired(); word !== 'ENDPUZZLE'; word = words.nextRequired()) {
    clues.add(solution[words.integer(1, areaOf(grid), word) - 1]);
  }
  return { puzzle: puzzleFrom(grid, solution, clues), solution };
}

/** Runs the commands of the CS61B text interface. */
class Interpreter {
  readonly #words: Words;
  #random: Random;
  #generatorOptions: GeneratorOptions = { width: 4, height: 4, level: 'easy', freeEnds: false };
  /** The game in play; null until a puzzle is given. */
  #game: Game | null = null;

  /** Starts with no puzzle. */
  constructor(words: Words, random: Random) {
    this.#words = words;
    this.#random = random;
  }

  /** Carries out a command, and gives what it prints. */
  execute(command: string): string {
    if (this.#configure(command)) return '';
    if (this.#game) this.#play(command, this.#game);
    else this.#game = this.#start(command);
    return formatDump(this.#game.history.puzzle, this.#game.history.position);
  }

  /** Carries out a command that prints nothing, and tells whether this was one. */
  #configure(command: string): boolean {
    if (command === 'SEED') {
      const seed = parseSeed(this.#words.nextRequired());
      if (seed === null) throw new ScriptError({ kind: 'not-a-seed', at: this.#words.last });
      this.#random = seededRandom(seed);
      return true;
    }
    if (command === 'TYPE')
      this.#generatorOptions = {
        ...readSize(this.#words),
        level: 'easy',
        freeEnds: this.#words.accept('FREE'),
      };
    else if (command !== 'NEW') return false;
    this.#game = null;
    return true;
  }

  /** Reads or generates a puzzle. Consecutive givens are not yet linked, since the CS61B program prints it so. */
  #start(command: string): Game {
    if (command !== 'PUZZLE' && command !== 'AUTOPUZZLE')
      throw new ScriptError({ kind: 'no-puzzle', at: this.#words.last });
    const { puzzle, solution } =
      command === 'PUZZLE' ? readPuzzle(this.#words) : finish(generate(this.#generatorOptions, this.#random));
    return { history: new History(puzzle, blankPosition(puzzle)), solution };
  }

  /** Carries out a command on the board. A link that the rules refuse is no error. */
  #play(command: string, game: Game): void {
    const { history, solution } = game;
    const { puzzle } = history;
    switch (command) {
      case 'CONN':
      case 'C':
        history.play({
          kind: 'connect',
          from: readSquare(this.#words, puzzle),
          to: readSquare(this.#words, puzzle),
        });
        break;
      case 'BRK':
      case 'B':
        history.play({ kind: 'break', square: readSquare(this.#words, puzzle) });
        break;
      case 'UNDO':
      case 'U':
        history.undo();
        break;
      case 'REDO':
      case 'R':
        history.redo();
        break;
      case 'RESTART':
        game.history = new History(puzzle, startingPosition(puzzle));
        break;
      case 'SOLVE':
        history.play({ kind: 'solve', solution });
        break;
      default:
        throw new ScriptError({ kind: 'unknown-command', at: this.#words.last });
    }
  }
}

/** Runs a script until `QUIT`, its end or its first fault, which it gives back. */
export function runScript(
  lines: Iterable<string>,
  random: Random,
  print: (text: string) => void,
): ScriptFault | null {
  const words = new Words(lines);
  const interpreter = new Interpreter(words, random);
  try {
    for (let word = words.next(); word !== null && word !== 'QUIT' && word !== 'Q'; word = words.next()) {
      print(interpreter.execute(word));
    }
    return null;
  } catch (error) {
    if (error instanceof ScriptError) return error.fault;
    throw error;
  }
}
