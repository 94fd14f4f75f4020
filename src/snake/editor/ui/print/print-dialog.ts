import type Gtk from 'gi://Gtk?version=3.0';
import { failure, type Result } from '../../../../common/core/result.ts';
import type { Task } from '../../../../common/core/task.ts';
import { PaperDialog } from '../../../../common/ui/paper-dialog.ts';
import { column } from '../../../../common/ui/widgets.ts';
import type { Page } from '../../../../common/view/paper.ts';
import { tr } from '../../../../common/view/translate.ts';
import { findJumpFaults } from '../../../board/core/board-rules.ts';
import { plainGame } from '../../../board/core/game.ts';
import { heatMapOf } from '../../../board/core/heat-map.ts';
import { boardPages, type NamedBoard } from '../../../paper/index.ts';
import type { Editor } from '../../core/editor.ts';
import { drawable } from '../../core/edits.ts';
import { budgetFor } from '../../core/figures.ts';
import { editedBoard, labelsOf } from '../../core/state.ts';
import { listFirst } from '../../view/editor-wording.ts';
import type { EditorFiles } from '../editor-files.ts';
import { ClassSet } from './class-set.ts';
import { SheetForm } from './sheet-form.ts';

/** The dialog lists this many of the labels that have no room. */
const COMPLAINTS_LISTED = 2;

/** Prints the edited board as a finished sheet, or saves that as a PDF. Its choices stay while the window lives. */
export class PrintDialog {
  readonly #editor: Editor;
  readonly #files: EditorFiles;
  readonly #form = new SheetForm(() => this.#dialog.refresh());
  readonly #classSet = new ClassSet(() => this.#dialog.refresh());
  readonly #dialog: PaperDialog;

  /** Builds the dialog, hidden. */
  constructor(parent: Gtk.Window, editor: Editor, files: EditorFiles) {
    this.#editor = editor;
    this.#files = files;
    this.#dialog = new PaperDialog(parent, {
      title: tr('Print the Board'),
      form: column(10, [this.#form.widget, this.#classSet.widget]),
      fileName: () => `${files.stem}.pdf`,
      source: () => files.file,
      makePages: () => this.#makePages(),
    });
  }

  /** Opens the dialog on the board as it now is. `heat` tells whether the editor shows its heat map. */
  present(heat: boolean): void {
    this.#form.follow({ finish: this.#editor.state.rules.finish, heat });
    this.#dialog.present();
  }

  /** Adds the labels and the heat map if they are asked for. A board with faults gets no heat map. */
  *#dress({ board, name, labels }: NamedBoard): Task<NamedBoard> {
    const { withLabels, withHeat, options } = this.#form;
    const rules = { ...this.#editor.state.rules, finish: options.finish };
    const heated = withHeat && findJumpFaults(board).length === 0;
    const heat = heated ? yield* heatMapOf(plainGame(board, rules), rules, budgetFor(board)) : null;
    return { board: drawable(board), name, labels: withLabels ? labels : undefined, heat };
  }

  /** Makes the pages of the edited board and the further ones, or says what has no room. */
  *#makePages(): Task<Result<Page[], string>> {
    const { state } = this.#editor;
    const edited = { board: editedBoard(state), name: this.#files.name, labels: labelsOf(state) };
    const boards: NamedBoard[] = [];
    for (const board of [edited, ...this.#classSet.boards]) boards.push(yield* this.#dress(board));
    const pages = boardPages(boards, this.#form.options);
    return pages.ok ? pages : failure(listFirst(pages.error, COMPLAINTS_LISTED));
  }
}
