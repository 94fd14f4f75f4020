import { type Day, isDay } from '../dates.ts';
import { TATHAM_PAGE } from './link.ts';

/** Stands between the parts of a result that is shared. The last part is a link to the puzzle. */
export const SEPARATOR = ' · ';

/** What mail and chat programs put into a long word: a new line with its quote marks, or an unseen place for one. */
const BREAK = String.raw`(?:[ \t]*\r?\n[ \t>]*|[\u200b\u00ad])`;
const BREAKS = new RegExp(BREAK, 'g');
const PAGE = [...`${TATHAM_PAGE}#`].map((character) => `[${character}]`).join(`${BREAK}?`);
/** Our link, and all after it that may be part of its ID. The longest takes 500 lines of 20 characters. */
const BROKEN_LINK = new RegExp(`${PAGE}(?:[\\dxa-h:]*${BREAK}){0,500}[\\dxa-h:]*`, 'g');
/** Twice the characters of a 50×50's link. What comes after so many is not part of a link. */
const LONGEST_LINK = 25_000;
/** The time that a chat program puts on a line of its own, above a message. */
const CHAT_TIME = /^[ \t>]*\d\d?:\d\d[ \t]*$/gm;

/** Tells whether a link ends with a whole ID: one arrow for each square. */
function isWhole(link: string): boolean {
  const id = /#(\d+)x(\d+):(.*)/.exec(link);
  return id !== null && id[3].replace(/\d/g, '').length === Number(id[1]) * Number(id[2]);
}

/** Joins a link's pieces up to the end of its ID. The line breaks follow it, so that later lines keep their numbers. */
function mend(broken: string): string {
  for (const { index } of `${broken.slice(0, LONGEST_LINK)}\n`.matchAll(BREAKS)) {
    const pieces = broken.slice(0, index);
    const link = pieces.replace(BREAKS, '');
    if (isWhole(link)) return link + pieces.replace(/[^\n]/g, '') + broken.slice(index);
  }
  return broken;
}

/** Undoes what mail and chat programs do to a shared line or a link. */
export function unwrapped(text: string): string {
  const mended = text.replace(BROKEN_LINK, mend);
  return text.includes(SEPARATOR.trim()) ? mended.replace(CHAT_TIME, '') : mended;
}

/** Lists the days that a text with our link names. It gives null for any other text, which was not shared from here. */
export function daysNamedIn(text: string): Day[] | null {
  const joined = text.replace(/[\s>\u200b\u00ad]+/g, '');
  if (!joined.includes('signpost.html')) return null;
  return [...new Set(joined.match(/\d{4}-\d\d-\d\d/g))].filter(isDay);
}
