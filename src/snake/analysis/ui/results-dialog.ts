import Gtk from 'gi://Gtk?version=3.0';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { PaperDialog } from '../../../common/ui/paper-dialog.ts';
import { usualPaper } from '../../../common/ui/print.ts';
import { column, paragraph } from '../../../common/ui/widgets.ts';
import { listComplaints } from '../../../common/view/complaint.ts';
import { layOutPage, paintArtworkIn } from '../../../common/view/page-layout.ts';
import type { Page } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import type { LengthCurve } from '../../board/core/game-length.ts';
import { parseResults } from '../core/results.ts';
import { plotArtwork } from '../view/plot-art.ts';
import { describeResultsFault } from '../view/plot-wording.ts';

/** Lets a class type or paste the lengths of its own games, and shows and prints them over the exact curve. */
export class ResultsDialog {
  readonly #field = new Gtk.TextView({
    wrapMode: Gtk.WrapMode.WORD_CHAR,
    acceptsTab: false,
    leftMargin: 6,
    topMargin: 6,
  });
  readonly #dialog: PaperDialog;
  #subject: { readonly lengths: LengthCurve; readonly caption: string } | undefined;

  /** Builds the dialog, hidden. What is typed stays while the window lives. */
  constructor(parent: Gtk.Window) {
    const label = Object.assign(paragraph(tr('_How many rounds did each game take?'), 34), {
      useUnderline: true,
      mnemonicWidget: this.#field,
    });
    const scroller = new Gtk.ScrolledWindow({ shadowType: Gtk.ShadowType.IN, minContentHeight: 220 });
    scroller.add(this.#field);
    const advice = paragraph(
      tr('Type the numbers, such as 31 18 44, or paste a column from a spreadsheet.'),
      34,
    );
    this.#dialog = new PaperDialog(parent, {
      title: tr('Class Results'),
      form: column(8, [label, scroller, advice]),
      fileName: tr('class-results.pdf'),
      makePages: () => this.#makePages(),
    });
    this.#field.buffer.connect('changed', () => this.#dialog.refresh());
  }

  /** Opens the dialog on a game's curve. The caption names the game and its rules. */
  present(lengths: LengthCurve, caption: string): void {
    this.#subject = { lengths, caption };
    this.#dialog.present();
  }

  /** Makes the one page, or says which result cannot be read. */
  *#makePages(): Task<Result<Page[], string>> {
    yield;
    const results = parseResults(this.#field.buffer.text);
    if (!results.ok) return failure(listComplaints([describeResultsFault(results.error)]));
    if (!this.#subject) return success([]);
    const played = results.value.games > 0 ? results.value : undefined;
    const artwork = plotArtwork({ ...this.#subject.lengths, played }, this.#subject.caption);
    return success([
      layOutPage(usualPaper(), { landscape: true }, (cr, body) => paintArtworkIn(cr, artwork, body)),
    ]);
  }
}
