import Gtk from 'gi://Gtk?version=3.0';
import type { Paper } from '../view/paper.ts';
import { tr } from '../view/translate.ts';

/** A list of paper sizes to choose from. It starts on the one that is usual in the user's country. */
export class PaperChoice<Choice extends Paper> {
  readonly widget = new Gtk.ComboBoxText();
  readonly #papers: readonly Choice[];

  /** `papers` must hold A4 and Letter. */
  constructor(papers: readonly Choice[]) {
    this.#papers = papers;
    for (const paper of papers)
      this.widget.append(paper, paper === 'letter' ? tr('US Letter') : paper.toUpperCase());
    this.widget.activeId = Gtk.PaperSize.get_default() === Gtk.PAPER_NAME_LETTER ? 'letter' : 'a4';
  }

  /** The size that is chosen. */
  get paper(): Choice {
    return this.#papers[this.widget.active];
  }
}
