import type Cairo from 'cairo';
import type { Box } from '../../../common/view/geometry.ts';
import { isLeftHand, layOutPage } from '../../../common/view/page-layout.ts';
import type { Page } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import type { Chapter } from '../core/chapters.ts';
import { codeOf } from '../core/code.ts';
import type { BookEntry } from '../core/entry.ts';
import { partsOfFirstPage, planBook } from './book-plan.ts';
import { type BookStyle, textSizeOf, titleOf, wordsOfPage } from './book-style.ts';
import { type CardFace, type Place, paintCard } from './card.ts';
import { paintHeading, paintRunningHead } from './heading.ts';
import { paintRulesPage } from './how-to-play.ts';
import { nameGrid, outlinesOf } from './outlines.ts';
import { paperAnswer, paperPuzzle } from './paper-art.ts';
import { type ContentsLine, paintCentred, paintTitlePage } from './title-page.ts';

/** A long book's title page and its rules come before the puzzles, which so start on a right-hand page. */
const FRONT_PAGES = 2;

/** A chapter of puzzles, or the answers: cards under one heading. */
interface Section extends Omit<ContentsLine, 'page'> {
  readonly pages: readonly (readonly Place[])[];
  readonly faceOf: (place: Place) => CardFace;
}

/** Names a chapter's level, or a puzzle's. */
function nameOf(level: Chapter['level']): string {
  if (level === 'mixed') return tr('Puzzles');
  return level ? nameLevel(level) : tr('Very hard');
}

/** Names the size of a chapter's puzzles, if they have just one. */
function sizeOf({ first, count }: Chapter, entries: readonly BookEntry[]): string | undefined {
  const sizes = new Set(entries.slice(first, first + count).map(({ puzzle }) => nameGrid(puzzle)));
  return sizes.size === 1 ? [...sizes][0] : undefined;
}

/** A puzzle's card names its number and its level. */
function puzzleFace({ puzzle, level }: BookEntry, { index, code }: Place): CardFace {
  return {
    name: tr('Puzzle {number}', { number: index + 1 }),
    note: nameOf(level),
    artwork: paperPuzzle(puzzle),
    code: code && codeOf(puzzle, code.modules),
  };
}

/** Paints the author and the rules on a short book's first page, and gives the rest of its body. */
function paintOpening(cr: Cairo.Context, style: BookStyle): Box {
  const { byline, rules, rest } = partsOfFirstPage(style);
  paintCentred(cr, style.author?.trim() ?? '', byline, 1.25 * textSizeOf(style.paper));
  rules.paint(cr);
  return rest;
}

/** Makes a section's pages. The first has its heading, and the others its name at their outer edge. */
function sectionPages({ name, note, pages, faceOf }: Section, style: BookStyle, firstPage: number): Page[] {
  const textSize = textSizeOf(style.paper);
  return pages.map((places, before) => {
    const words = wordsOfPage(style, firstPage + before);
    return layOutPage(style.paper, words, (cr, body) => {
      const box = words.pageNumber === 1 ? paintOpening(cr, style) : body;
      if (before === 0) paintHeading(cr, name, box, textSize, note);
      else paintRunningHead(cr, name, box, textSize, isLeftHand(words) ? 0 : 1);
      for (const place of places)
        paintCard(cr, { ...place.corner, x: body.x + place.corner.x }, place, faceOf(place));
    });
  });
}

/** Makes a long book's title page, which shows no number, and its page of rules. */
function frontPages(style: BookStyle, count: number, sections: readonly ContentsLine[]): Page[] {
  const contents = [{ name: tr('How to play'), page: FRONT_PAGES }, ...sections];
  const { gutter } = wordsOfPage(style, 1);
  return [
    layOutPage(style.paper, { gutter }, (cr, body) => paintTitlePage(cr, style, body, count, contents)),
    layOutPage(style.paper, wordsOfPage(style, FRONT_PAGES), (cr, body) =>
      paintRulesPage(cr, style, body, sections[sections.length - 1].page),
    ),
  ];
}

/** Makes a whole book: the title, the rules, the puzzles in the order given, and their answers at the back. */
export function bookPages(entries: readonly BookEntry[], style: BookStyle): Page[] {
  const { long, chapters, answers } = planBook(outlinesOf(entries, style), style);
  const sections = chapters.map(
    (chapter): Section => ({
      name: nameOf(chapter.level),
      note: sizeOf(chapter, entries),
      pages: chapter.pages,
      faceOf: (place) => puzzleFace(entries[place.index], place),
    }),
  );
  sections.push({
    name: tr('Answers'),
    pages: answers,
    faceOf: ({ index }) => ({
      name: String(index + 1),
      artwork: paperAnswer(entries[index].puzzle, entries[index].solution),
    }),
  });
  const [contents, pages]: [ContentsLine[], Page[]] = [[], []];
  for (const section of sections) {
    const page = (long ? FRONT_PAGES : 0) + pages.length + 1;
    contents.push({ ...section, page });
    pages.push(...sectionPages(section, style, page));
  }
  const [first, ...rest] = [...(long ? frontPages(style, entries.length, contents) : []), ...pages];
  return [{ ...first, info: { title: titleOf(style), author: style.author?.trim() } }, ...rest];
}
