import type Gtk from 'gi://Gtk?version=3.0';
import { seededRandom } from '../../../common/core/random.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { once } from '../../../common/ui/dialogs.ts';
import type { WorkBar } from '../../../common/ui/work-bar.ts';
import { tr } from '../../../common/view/translate.ts';
import { type GeneratorOptions, generateBoard, tuneBoard } from '../../generator/index.ts';
import type { Editor } from '../core/editor.ts';
import { lengthRulesOf } from '../core/figures.ts';
import { editedBoard } from '../core/state.ts';
import { GeneratorDialog } from './generator-dialog.ts';
import { TuneDialog } from './tune-dialog.ts';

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

  /** Asks for a new board of the present side. */
  askToGenerate(): void {
    const { state } = this.#editor;
    this.#generatorDialog().ask(editedBoard(state), state.rules);
  }

  /** Asks for a length, starting from the board's present one. */
  askToTune(present: number): void {
    this.#tuneDialog().ask(this.#editor.state.rules, present);
  }

  /** Starts to make a board. */
  #generate(options: GeneratorOptions): void {
    this.#work.run(tr('Making a board…'), generateBoard(options, seededRandom(freshSeed())), (result) =>
      this.#editor.send({ kind: 'use-generated', result }),
    );
  }

  /** Starts to tune the board. */
  #tune(length: number): void {
    const [original, { rules }] = [editedBoard(this.#editor.state), this.#editor.state];
    const task = tuneBoard(original, { length, ...lengthRulesOf(rules) }, seededRandom(freshSeed()));
    this.#work.run(tr('Tuning the board…'), task, (result) =>
      this.#editor.send({ kind: 'use-tuned', original, result }),
    );
  }
}
