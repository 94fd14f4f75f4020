import { record } from '../../../common/document/core/history.ts';
import { goalOf } from '../../board/core/board.ts';
import { type Action, allJumps, type Game, squaresNeverReached, withSquares } from '../../board/core/game.ts';
import { refusalOf } from './edits.ts';
import type { TextField } from './intents.ts';
import { type EditorState, editedGame } from './state.ts';
import { type EditorUpdate, edit, stopCarrying, switchHistory, withoutEvents } from './steps.ts';

/** Reads a field of the game, or of one of its squares. */
export function textIn(game: Game, square: number, field: TextField): string {
  return field === 'title' || field === 'printedRules'
    ? game[field]
    : (game.squares.get(square)?.[field] ?? '');
}

/** Puts the words into the game at once. All that is typed into one field in a row is one step to undo. */
export function typeText(state: EditorState, field: TextField, typed: string): EditorUpdate {
  const [{ cursor, typing }, text] = [state, typed.trim()];
  if (text === textIn(editedGame(state), cursor, field)) return withoutEvents(state);
  const before = typing?.field === field ? typing.before : state.history;
  const game =
    field === 'title' || field === 'printedRules'
      ? { ...before.present, [field]: text }
      : withSquares(before.present, [[cursor, { [field]: text }]]);
  const history = text === textIn(before.present, cursor, field) ? before : record(before, game);
  return { state: { ...state, history, typing: { field, before } }, events: [{ kind: 'typed' }] };
}

/** Takes back what has just been typed, or else puts a carried end back. */
export function cancel(state: EditorState): EditorUpdate {
  return state.typing
    ? switchHistory(state, state.typing.before, { kind: 'cancelled' })
    : stopCarrying(state, { kind: 'cancelled' });
}

/** Offers a square's text, answer, picture and action. A carried end goes back. */
export function openSquare(state: EditorState, cursor: number, inARow = false): EditorUpdate {
  return stopCarrying({ ...state, cursor }, { kind: 'square-opened', inARow });
}

/** Opens the next square by number, or the one before. It stops after the last. */
export function openNextSquare(state: EditorState, step: 1 | -1): EditorUpdate {
  const square = Math.max(1, state.cursor + step);
  return square > goalOf(editedGame(state))
    ? stopCarrying(state, { kind: 'last-square-done' })
    : openSquare(state, square, true);
}

/** Gives the cursor's square an action, or none, unless that breaks a rule. */
export function setAction(state: EditorState, action: Action | undefined): EditorUpdate {
  const [before, { cursor }] = [editedGame(state), state];
  if (action && cursor === goalOf(before)) return withoutEvents(state);
  const game = withSquares(before, [[cursor, { action }]]);
  const index = allJumps(game).findIndex(({ from }, at) => at >= game.jumps.length && from === cursor);
  const refusal = refusalOf(game, index);
  return refusal
    ? stopCarrying(state, { kind: 'refused', refusal })
    : edit(state, game, { kind: 'action-set' });
}

/** Drops the pictures that no square shows. */
function withoutSparePictures(game: Game): Game {
  const shown = new Set([...game.squares.values()].map(({ picture }) => picture));
  return { ...game, pictures: new Map([...game.pictures].filter(([name]) => shown.has(name))) };
}

/** Takes the picture off a square. */
export function withoutPicture(game: Game, square: number): Game {
  return withoutSparePictures(withSquares(game, [[square, { picture: undefined }]]));
}

/** Puts a picture on a square. One that the game has already is stored once, and a name in use gets a number. */
export function withPicture(game: Game, square: number, wantedName: string, uri: string): Game {
  const bare = withoutPicture(game, square);
  let name = [...bare.pictures].find(([, known]) => known === uri)?.[0] ?? wantedName;
  for (let count = 2; (bare.pictures.get(name) ?? uri) !== uri; count++) name = `${wantedName} ${count}`;
  return withSquares({ ...bare, pictures: new Map(bare.pictures).set(name, uri) }, [
    [square, { picture: name }],
  ]);
}

/** Tells whether a square has words. */
export function hasWords({ squares }: Game): boolean {
  return [...squares.values()].some(({ text, answer }) => text || answer);
}

/** Removes every text and answer, as one step. */
export function clearWords(state: EditorState): EditorUpdate {
  const game = editedGame(state);
  if (!hasWords(game)) return withoutEvents(state);
  const cleared = [...game.squares.keys()].map((square) => [square, { text: '', answer: '' }] as const);
  return edit(state, withSquares(game, cleared), { kind: 'words-cleared' });
}

/** Tells whether no pawn can rest on a square that holds something, because a jump starts there. */
export function isNeverReached(game: Game, square: number): boolean {
  return squaresNeverReached(game).includes(square);
}

/** Makes a move from a square. Where it may not end, it goes on in the way that its length was last changed. */
export function freeMove(game: Game, square: number, wanted: number): Action {
  const present = game.squares.get(square)?.action;
  const before = present?.kind === 'move' && present.by * wanted > 0 ? present.by : 0;
  const starts = new Set(allJumps(game).map(({ from }) => from));
  let by = wanted;
  while (by !== 0 && by !== before && starts.has(square + by)) by += Math.sign(wanted - before);
  return { kind: 'move', by: by || wanted };
}
