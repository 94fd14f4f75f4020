import type Gtk from 'gi://Gtk?version=3.0';
import { seededRandom } from '../../../common/core/random.ts';
import { failure, type Result } from '../../../common/core/result.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { once } from '../../../common/ui/dialogs.ts';
import type { WorkBar } from '../../../common/ui/work-bar.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Game } from '../../board/core/game.ts';
import {
  describeGeneratorFault,
  type GeneratorFault,
  type GeneratorOptions,
  generateBoard,
  tuneBoard,
  type WantedLength,
} from '../../generator/index.ts';
import type { Editor } from '../core/editor.ts';
import { editedGame } from '../core/state.ts';
import { GeneratorDialog } from './generator-dialog.ts';
import { TuneDialog } from './tune-dialog.ts';

/** Puts the generator's fault into words here, so that the editor can start without the generator. */
function worded<Value>(result: Result<Value, GeneratorFault>): Result<Value, string> {
  return result.ok ? result : failure(describeGeneratorFault(result.error));
}

/** Generate and Tune: each asks for a length, works between frames, and sends the result to the editor. */
export class LengthTools {
  readonly #window: Gtk.Window;
  readonly #editor: Editor;
  readonly #work: WorkBar;
  readonly #generatorDialog = once(
    () => new GeneratorDialog(this.#window, (options) => this.#generate(options)),
  );
  readonly #tuneDialog = once(() => new TuneDialog(this.#window, (length) => this.#tune(length)));

  /** Builds no dialog yet. */
  constructor(window: Gtk.Window, editor: Editor, work: WorkBar) {
    this.#window = window;
    this.#editor = editor;
    this.#work = work;
  }

  /** The game as it stands. */
  get #game(): Game {
    return editedGame(this.#editor.state);
  }

  /** Asks for new snakes and ladders. */
  askToGenerate(): void {
    this.#generatorDialog().ask(this.#game, this.#editor.state.players);
  }

  /** Asks for a length, starting from the minutes that a game takes now. */
  askToTune(minutes: number): void {
    this.#tuneDialog().ask(this.#editor.state.players, minutes);
  }

  /** Starts to make a board. */
  #generate(options: GeneratorOptions): void {
    this.#work.run(
      tr('Making a board…'),
      generateBoard(this.#game, options, seededRandom(freshSeed())),
      (result) => this.#editor.send({ kind: 'use-generated', result: worded(result) }),
    );
  }

  /** Starts to tune the board. */
  #tune(length: WantedLength): void {
    const original = this.#game;
    const task = tuneBoard(original, length, seededRandom(freshSeed()));
    this.#work.run(tr('Tuning the board…'), task, (result) =>
      this.#editor.send({ kind: 'use-tuned', original, result: worded(result) }),
    );
  }
}
