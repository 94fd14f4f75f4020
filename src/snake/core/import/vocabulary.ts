import type { Label } from './reading.ts';

/** What a key, heading or label names. `type` heads a column of labels; a `setting` is known to say nothing of the board. */
type Meaning =
  'side' | 'rows' | 'columns' | 'squares' | 'size' | Label | 'jumps' | 'from' | 'to' | 'type' | 'setting';

/** A `filler` may stand beside any word, and changes nothing. */
const WORDS: Readonly<Record<Meaning | 'filler', string>> = {
  side: 'side sides edge seite seitenlänge seitenlaenge kantenlänge',
  rows: 'rows row height zeilen reihen höhe hoehe',
  columns: 'columns column cols col width spalten breite',
  squares: `squares square cells cell tiles tile fields field spaces boxes felder feld felderzahl
    goal finish last final win winning zielfeld`,
  size: 'size boardsize gridsize dimension dimensions dim dims größe groesse grösse brettgröße spielfeldgröße',
  ladder: 'l ladder ladders leiter leitern up climb climbs hoch',
  snake:
    's snake snakes chute chutes slide slides serpent serpents schlange schlangen rutsche rutschen down runter',
  jumps: `jumps jump moves links connections transitions portals teleports shortcuts pairs entities
    sprünge spruenge sprung`,
  from: 'from start starts source src begin origin head mouth bottom foot base von anfang kopf',
  to: 'to end ends target destination dest dst tail top nach bis zu ende ziel',
  type: 'type kind typ art',
  setting: `dice die dices faces player players name names title author description version seed
    colour color colours colors theme level difficulty id turns rounds date year window screen image
    würfel wuerfel spieler titel autor`,
  filler: `board grid game the a of and or on at in is are has with go goes leads per const let var export number num no nr n count total max length
    list map position positions pos point brett spielfeld anzahl der und auf`,
};

const MEANINGS = new Map(
  Object.entries(WORDS)
    .reverse()
    .flatMap(([meaning, words]) => words.split(/\s+/).map((word) => [word, meaning as Meaning | 'filler'])),
);

/** What two meanings come to in one name, such as `start square` or `snakes and ladders`; in alphabetical order. */
const COMPOUNDS = new Map<string, Meaning>([
  ['ladder snake', 'jumps'],
  ['jumps ladder snake', 'jumps'],
  ['jumps ladder', 'ladder'],
  ['jumps snake', 'snake'],
  ['from squares', 'from'],
  ['squares to', 'to'],
  ['from jumps', 'from'],
  ['jumps to', 'to'],
  ['jumps type', 'type'],
  ['side size', 'side'],
  ['rows size', 'rows'],
  ['columns size', 'columns'],
]);

/** Fillers that name the size when they stand alone, as in `n = 10` or `board: 100`. */
const SIZE_FILLERS = new Set(['n', 'board', 'grid', 'length', 'max', 'brett', 'spielfeld']);

/** Splits a name into lower-case words, at anything but letters and at the humps of `camelCase`. */
export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(?=\p{Lu})/gu, '$1 ');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Looks up one lower-case word. */
export function meaningOfWord(word: string): Meaning | 'filler' | undefined {
  return MEANINGS.get(word);
}

/** Finds what a name such as `board_size`, `numRows` or `Ladders` means, in any case, in English or German. */
export function meaningOf(name: string): Meaning | undefined {
  const words = wordsOf(name);
  if (words.includes('per') && meaningOfWord(words[0]) === 'squares') return 'side';
  const meanings = new Set(words.map(meaningOfWord));
  meanings.delete('filler');
  if (meanings.has('setting')) return 'setting';
  if (meanings.has(undefined)) return undefined;
  if (meanings.size === 0) return words.some((word) => SIZE_FILLERS.has(word)) ? 'size' : undefined;
  const sorted = [...meanings].sort() as Meaning[];
  return sorted.length === 1 ? sorted[0] : COMPOUNDS.get(sorted.join(' '));
}

/** Tells whether a name gives the size of the board. */
export function isSize(meaning?: string): meaning is 'side' | 'rows' | 'columns' | 'squares' | 'size' {
  return ['side', 'rows', 'columns', 'squares', 'size'].includes(meaning ?? '');
}

/** Reads a name such as `L`, `Snakes` or `chute` as a label. */
export function labelOf(name: string): Label | undefined {
  const meaning = meaningOf(name);
  return meaning === 'ladder' || meaning === 'snake' ? meaning : undefined;
}
