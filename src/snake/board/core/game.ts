import { type Board, goalOf, type Jump } from './board.ts';
import { changeRules, DEFAULT_RULES, type Rules, sameRules } from './rules.ts';

/** What a square does to a pawn that comes to rest on it. A `move` is a jump that is written instead of drawn. */
export type Action = { readonly kind: 'miss' | 'again' } | { readonly kind: 'move'; readonly by: number };

/** What a teacher has put on one square. */
export interface Square {
  readonly text?: string;
  readonly answer?: string;
  /** The name of one of the game's pictures. */
  readonly picture?: string;
  readonly action?: Action;
}

/** A board with all that a teacher or a family makes of it: what a game file holds. */
export interface Game extends Board {
  /** Empty if the game has none. */
  readonly title: string;
  /** A bare square has no entry. */
  readonly squares: ReadonlyMap<number, Square>;
  readonly rules: Rules;
  /** Each picture as a `data:` URI, by its name. */
  readonly pictures: ReadonlyMap<string, string>;
  /** The teacher's own text for the rules on paper. Empty if they follow the game's. */
  readonly printedRules: string;
}

/** Makes the game that a board file stands for, with any rules that were chosen for it. */
export function plainGame({ columns, rows, jumps }: Board, rules: Partial<Rules> = {}): Game {
  const extras = { title: '', squares: new Map(), pictures: new Map(), printedRules: '' };
  return { columns, rows, jumps, rules: changeRules(DEFAULT_RULES, rules), ...extras };
}

/** Changes some of a game's rules. Those that are left out or undefined stay. */
export function withRules(game: Game, changes: Partial<Rules>): Game {
  return { ...game, rules: changeRules(game.rules, changes) };
}

/** Tells whether a board file could hold a game with nothing lost. */
export function fitsBoardFile({ columns, rows, title, squares, rules, printedRules }: Game): boolean {
  return (
    columns === rows && squares.size === 0 && title + printedRules === '' && sameRules(rules, DEFAULT_RULES)
  );
}

/** Lists the drawn jumps, and after them those that are written as a `move`. */
export function allJumps({ jumps, squares }: Game): Jump[] {
  const written = [...squares].flatMap(([from, { action }]) =>
    action?.kind === 'move' ? [{ from, to: from + action.by }] : [],
  );
  return [...jumps, ...written];
}

/** Changes some parts of some squares. An empty or undefined part is removed, and so is a square left bare or off the board. */
export function withSquares(game: Game, changes: Iterable<readonly [number, Square]>): Game {
  const squares = new Map(game.squares);
  for (const [square, change] of changes) {
    const parts = Object.entries({ ...squares.get(square), ...change }).filter(([, part]) => part);
    if (parts.length > 0 && square <= goalOf(game)) squares.set(square, Object.fromEntries(parts));
    else squares.delete(square);
  }
  return { ...game, squares };
}

/** Collects the squares' texts, or their answers. */
export function wordsOf({ squares }: Game, part: 'text' | 'answer'): Map<number, string> {
  return new Map([...squares].flatMap(([square, { [part]: words }]) => (words ? [[square, words]] : [])));
}

/** Lists the squares that hold something, but on which no pawn can rest because a jump starts there. */
export function squaresNeverReached(game: Game): number[] {
  return game.jumps.map(({ from }) => from).filter((from) => game.squares.has(from) && from < goalOf(game));
}
