import type { Label } from './reading.ts';

const WORDS = {
  side: 'side sides edge seite seitenlänge seitenlaenge kantenlänge',
  rows: 'rows row height zeilen reihen höhe hoehe',
  columns: 'columns column cols col width spalten breite',
  squares: `squares square cells cell tiles tile fields field spaces boxes felder feld felderzahl
    goal finish last final win winning zielfeld`,
  size: 'size boardsize gridsize dimension dimensions dim dims größe groesse grösse brettgröße spielfeldgröße',
  ladder: 'l ladder ladders leiter leitern up climb climbs hoch',
  snake:
    's snake snakes chute chutes slide slides serpent serpents schlange schlangen rutsche rutschen down runter',
  jumps: `jumps jump moves links connections transitions portals teleports wormholes shortcuts pairs entities
    sprünge spruenge sprung`,
  from: 'from start starts source src begin origin von anfang',
  to: 'to end ends target destination dest dst nach bis zu ende ziel',
  head: 'head heads mouth kopf',
  tail: 'tail tails schwanz',
  bottom: 'bottom bottoms foot base',
  top: 'top tops',
  type: 'type kind typ art action',
  setting: `dice die dices faces player players name names title author description about note notes comment version
    seed colour color colours colors theme level difficulty lives id turns round rounds date year class age ages window screen
    image font speed delay animation volume würfel wuerfel spieler titel autor farbe notiz klasse`,
  filler: `board grid game config settings the a here of and or on at in is are has with go goes leads per const let var
    export number num no nr n count total min max length list map position positions pos point none
    brett spielfeld anzahl der und auf`,
};

type Word = keyof typeof WORDS;

/** What a name stands for. A `setting` is known to say nothing of the board, and a `filler` changes nothing. */
export type Meaning = Exclude<Word, Label> | 'unknown';

/** What a name says: `ladderStarts` means `from`, with the label `ladder`. */
export interface Sense {
  readonly meaning: Meaning;
  readonly label?: Label;
}

const MEANINGS = new Map(
  Object.entries(WORDS).flatMap(([meaning, words]) =>
    words.split(/\s+/).map((word) => [word, meaning as Word]),
  ),
);

/** Splits a name into lower-case words, at anything but letters and at the humps of `camelCase`. */
export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(?=\p{Lu})/gu, '$1 ');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Tells whether a name gives the size of the board. */
export function isSize(meaning: Meaning): meaning is 'side' | 'rows' | 'columns' | 'squares' | 'size' {
  return ['side', 'rows', 'columns', 'squares', 'size'].includes(meaning);
}

/** Tells whether a name is that of one end of a jump. */
export function isEnd(meaning: Meaning): boolean {
  return ['from', 'to', 'head', 'tail', 'bottom', 'top'].includes(meaning);
}

/** Finds what a name such as `board_size` or `snakeHeads` means. One unknown word makes the whole name unknown. */
export function senseOf(name: string): Sense {
  const words = wordsOf(name);
  const found = new Set(words.map((word) => MEANINGS.get(word) ?? 'unknown'));
  if (found.has('unknown') || /\d\D+\d/.test(name)) return { meaning: 'unknown' };
  const [ladder, snake] = [found.delete('ladder'), found.delete('snake')];
  const label = ladder === snake ? undefined : ladder ? 'ladder' : 'snake';
  const jumps = found.delete('jumps') || ladder || snake || words.join() === 'total';
  found.delete('filler');
  const meanings = [...found] as Meaning[];
  const ends = meanings.filter(isEnd);
  if (
    ends.length === 1 &&
    meanings.every((each) => each === ends[0] || each === 'squares' || words.includes('id'))
  )
    return { meaning: ends[0], label };
  if (found.has('setting') || (jumps && words.includes('max')) || (found.has('squares') && found.has('size')))
    return { meaning: 'setting' };
  if (found.has('type')) return { meaning: 'type' };
  if (jumps) return { meaning: found.size === 0 ? 'jumps' : 'unknown', label };
  if (words.includes('per') && found.has('squares')) return { meaning: 'side' };
  if (found.size === 0)
    return {
      meaning: /^n$|\b(?:board|grid|max|brett|spielfeld)\b/.test(words.join(' ')) ? 'size' : 'filler',
    };
  const others = meanings.filter((each) => each !== 'size');
  return { meaning: others.length > 1 ? 'unknown' : (others[0] ?? 'size') };
}
