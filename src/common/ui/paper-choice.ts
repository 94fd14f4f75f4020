import Gtk from 'gi://Gtk?version=3.0';
import type { Paper } from '../view/paper.ts';
import { tr } from '../view/translate.ts';
import { usualPaper } from './print.ts';

/** A list of paper sizes to choose from. It starts on the user's usual one. */
export class PaperChoice<Choice extends Paper> {
  readonly widget = new Gtk.ComboBoxText();
  readonly #papers: readonly Choice[];

  /** `papers` must hold A4 and Letter. */
  constructor(papers: readonly Choice[]) {
    this.#papers = papers;
    for (const paper of papers)
      this.widget.append(paper, paper === 'letter' ? tr('US Letter') : paper.toUpperCase());
    this.widget.activeId = usualPaper(papers);
  }

  /** The size that is chosen. */
  get paper(): Choice {
    return this.#papers[this.widget.active];
  }
}
