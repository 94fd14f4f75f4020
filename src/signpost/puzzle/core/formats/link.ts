import type { Puzzle } from '../puzzle.ts';
import { formatId } from './game-id.ts';

export const TATHAM_PAGE = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/signpost.html';

const OTHER_GAMES =
  'blackbox bridges cube dominosa fifteen filling flip flood galaxies group guess inertia keen lightup loopy magnets ' +
  'map mines mosaic net netslide palisade pattern pearl pegs range rect samegame singles sixteen slant solo tents ' +
  'towers tracks twiddle undead unequal unruly untangle';
/** A game's name as a page, a parameter or a part of an app's link. */
const OTHER_GAME = new RegExp(`[/:=](${OTHER_GAMES.replaceAll(' ', '|')})(?:\\.html?)?/?(?:[?#:&]|$)`, 'i');

/** Tells whether a word holds a link to a web page or an app. */
export function isLink(word: string): boolean {
  return /[a-z]:\/\/|\bwww\.|\bsgtpuzzles:|\.html?[?#]/i.test(word);
}

/** Names the game if a link leads to a puzzle of another of Tatham's, whose IDs can look like ours. */
export function otherGameOf(link: string): string | undefined {
  const isOurs = /[/:=]signpost(?:\.html?)?\/?(?:[?#:&]|$)/i.test(link);
  return isOurs || !/[#=:]\d/.test(link) ? undefined : OTHER_GAME.exec(link)?.[1];
}

/** Writes a link that opens a puzzle on Tatham's web page. */
export function formatLink(puzzle: Puzzle): string {
  return `${TATHAM_PAGE}#${formatId(puzzle)}`;
}
