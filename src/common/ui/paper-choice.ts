import type Gtk from 'gi://Gtk?version=3.0';
import { failure, type Result } from '../core/result.ts';
import type { Paper } from '../view/paper.ts';
import { parsePaper } from '../view/paper-sizes.ts';
import { quote } from '../view/quote.ts';
import { tr } from '../view/translate.ts';
import { usualPaper } from './print.ts';
import { typedChoice } from './typed-choice.ts';

/** The papers of offices, and then those of books, which also show how to type a size. */
const LISTED = ['A4', 'A5', 'A3', 'Letter', 'Legal', 'B5', '6×9 in', '8×10 in', '170×240 mm'];

/** A list of paper sizes, into which any other can be typed. It starts on the user's usual one. */
export class PaperChoice {
  readonly widget: Gtk.ComboBoxText = typedChoice(tr('Paper'), LISTED, usualPaper().name, 11);

  /** The size that is chosen, or a sentence on what is wrong with it. */
  get paper(): Result<Paper, string> {
    const text = this.widget.get_active_text() ?? '';
    const paper = parsePaper(text);
    if (paper.ok) return paper;
    return failure(tr('The paper cannot be {text}: {reason}.', { text: quote(text), reason: paper.error }));
  }
}
