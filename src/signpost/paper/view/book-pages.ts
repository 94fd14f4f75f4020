import { bodyOf, layOutPage, type PageWords } from '../../../common/view/page-layout.ts';
import type { Page } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import type { BookEntry } from '../core/entry.ts';
import { placeAnswers } from './answer-places.ts';
import { type BookStyle, textSizeOf, wordsOfPage } from './book-style.ts';
import { paintCard } from './card.ts';
import { paperAnswer, paperPuzzle } from './paper-art.ts';
import { placePuzzles } from './puzzle-places.ts';
import { paintRulesPanel } from './rules-panel.ts';

/** The size of an answer's number, in points. */
const ANSWER_NUMBER_SIZE = 9;

/** Makes the pages of puzzles, with the rules on the first. */
function puzzlePages(entries: readonly BookEntry[], style: BookStyle): Page[] {
  const grids = entries.map(({ puzzle }) => puzzle);
  return placePuzzles(grids, style).map((places, before) =>
    layOutPage(style.paper, wordsOfPage(style, before + 1), (cr, body) => {
      if (before === 0) paintRulesPanel(cr, body, textSizeOf(style.paper));
      for (const place of places) {
        const { puzzle, level } = entries[place.index];
        const name = tr('Puzzle {number}', { number: place.index + 1 });
        const note = level ? nameLevel(level) : tr('Very hard');
        paintCard(cr, place.corner, place, { name, note }, paperPuzzle(puzzle));
      }
    }),
  );
}

/** Makes the pages of answers, numbered from `firstPage`. */
function answerPages(entries: readonly BookEntry[], style: BookStyle, firstPage: number): Page[] {
  const words: PageWords = { ...wordsOfPage(style, firstPage), title: tr('Answers') };
  const grids = entries.map(({ puzzle }) => puzzle);
  return placeAnswers(grids, bodyOf(style.paper, words), ANSWER_NUMBER_SIZE).map((places, before) =>
    layOutPage(style.paper, { ...words, pageNumber: firstPage + before }, (cr) => {
      for (const place of places) {
        const { puzzle, solution } = entries[place.index];
        paintCard(cr, place.corner, place, { name: String(place.index + 1) }, paperAnswer(puzzle, solution));
      }
    }),
  );
}

/** Makes a whole book: the title, the rules, the puzzles in the order given, and their answers at the back. */
export function bookPages(entries: readonly BookEntry[], style: BookStyle): Page[] {
  const puzzles = puzzlePages(entries, style);
  return [...puzzles, ...answerPages(entries, style, puzzles.length + 1)];
}
