import type Pango from 'gi://Pango';
import PangoCairo from 'gi://PangoCairo';
import type Cairo from 'cairo';
import { printable } from './quote.ts';
import { tr, trn } from './translate.ts';

/** Codes such as U+FFFF, which stand for no character. Cairo fails on them in a PDF. */
const NONCHARACTER = /\p{Noncharacter_Code_Point}/u;
/** A complaint names at most this many characters. */
const MOST_NAMED = 8;

/** Collects the characters that have no font, while a `Proof` paints. */
let collected: Set<string> | undefined;

/** Tells whether every character of a layout can be drawn. */
function hasFonts(layout: Pango.Layout): boolean {
  return layout.get_unknown_glyphs_count() === 0 && !NONCHARACTER.test(layout.get_text());
}

/** Paints a layout at the current point. All text goes through here, so that a `Proof` sees it. */
export function showLayout(cr: Cairo.Context, layout: Pango.Layout): void {
  if (collected && !hasFonts(layout)) {
    const text = layout.get_text();
    const probe = layout.copy();
    for (const character of new Set(text)) {
      probe.set_text(character, -1);
      if (!hasFonts(probe)) collected.add(character);
    }
    if (NONCHARACTER.test(text)) return;
  }
  PangoCairo.show_layout(cr, layout);
}

/** Names a character by its code, and shows it too if it is a visible one. */
function nameCharacter(character: string): string {
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `${character} (${code})` : code;
}

/** Watches the painting of a picture or a document, and says what makes it unfit to save or print. */
export class Proof {
  readonly #missing = new Set<string>();
  #failure: string | null = null;

  /** Runs a painter, and notes any error and any character that has no font. */
  watch(paint: () => void): void {
    collected = this.#missing;
    try {
      paint();
    } catch (error) {
      this.#failure ??= tr('cannot draw the picture: {reason}', { reason: printable(String(error)) });
    } finally {
      collected = undefined;
    }
  }

  /** What is wrong with all that was painted so far, or null. */
  get fault(): string | null {
    const names = [...this.#missing].map(nameCharacter);
    if (names.length === 0) return this.#failure;
    const characters = [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ['...'] : [])];
    return trn(
      'no font has the character {characters}: remove it, or install a font that has it',
      'no font has the characters {characters}: remove them, or install a font that has them',
      names.length,
      { characters: characters.join(', ') },
    );
  }
}
