import type Gtk from 'gi://Gtk?version=3.0';
import { failure, type Result } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { PaperDialog } from '../../../common/ui/paper-dialog.ts';
import { column } from '../../../common/ui/widgets.ts';
import { listComplaints } from '../../../common/view/complaint.ts';
import type { Page } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import { findJumpFaults } from '../../board/core/board-rules.ts';
import { heatMapOf } from '../../board/core/heat-map.ts';
import { HEAT_BUDGET } from '../core/heat-budget.ts';
import { boardPages, type NamedGame } from '../view/board-pages.ts';
import { ClassSet } from './class-set.ts';
import type { GameSource } from './game-source.ts';
import { OwnRules } from './own-rules.ts';
import { SheetForm } from './sheet-form.ts';

/** The dialog lists this many of the labels that have no room. */
const COMPLAINTS_LISTED = 2;

/** Prints a game as a finished sheet, or saves that as a PDF. Its choices stay while the window lives. */
export class PrintDialog {
  readonly #source: GameSource;
  readonly #form = new SheetForm(() => this.#dialog.refresh());
  readonly #classSet = new ClassSet(() => this.#dialog.refresh());
  readonly #rules: OwnRules;
  readonly #dialog: PaperDialog;
  #players = 1;

  /** Builds the dialog, hidden. */
  constructor(parent: Gtk.Window, source: GameSource) {
    const { files } = source;
    this.#source = source;
    this.#rules = new OwnRules(source, () => this.#dialog.refresh());
    this.#dialog = new PaperDialog(parent, {
      title: tr('Print the Board'),
      form: column(10, [this.#form.widget, this.#rules.widget, this.#classSet.widget]),
      fileName: () => `${files.stem}.pdf`,
      source: () => files.file,
      makePages: () => this.#makePages(),
    });
  }

  /** Opens the dialog on the game as it now is. `heat` tells whether the window shows a heat map, for so many players. */
  present(heat: boolean, players: number): void {
    this.#players = players;
    this.#form.followHeat(heat);
    this.#rules.load();
    this.#dialog.present();
  }

  /** Adds the heat map if it is asked for. A board with faults gets none. */
  *#withHeat(named: NamedGame): Task<NamedGame> {
    const { game } = named;
    if (!this.#form.withHeat || findJumpFaults(game).length > 0) return named;
    const group = { players: this.#players };
    return { ...named, heat: yield* heatMapOf(game, group, HEAT_BUDGET) };
  }

  /** Makes the pages of the game and the further ones, or says what has no room. */
  *#makePages(): Task<Result<Page[], string>> {
    if (this.#rules.complaint) return failure(this.#rules.complaint);
    const { options } = this.#form;
    if (!options.ok) return options;
    const own = {
      game: { ...this.#source.game(), printedRules: this.#rules.text },
      name: this.#source.files.name,
    };
    const games: NamedGame[] = [];
    for (const named of [own, ...this.#classSet.boards]) games.push(yield* this.#withHeat(named));
    const pages = boardPages(games, options.value);
    if (pages.ok) return pages;
    const listed = listComplaints(pages.error.slice(0, COMPLAINTS_LISTED));
    return failure(pages.error.length > COMPLAINTS_LISTED ? `${listed} …` : listed);
  }
}
