import type { Game } from '../../board/core/game.ts';
import type { EditorIntent } from './intents.ts';
import { type EditorState, newEditorState } from './state.ts';
import type { EditorUpdate } from './steps.ts';
import { updateEditor } from './update.ts';

/** Holds the editor's state, applies intents to it, and tells its listeners what happened. */
export class Editor {
  readonly #listeners: ((update: EditorUpdate) => void)[] = [];
  #state: EditorState;

  /** Starts on a game that counts as saved. */
  constructor(game: Game) {
    this.#state = newEditorState(game);
  }

  /** The state after the latest intent. */
  get state(): EditorState {
    return this.#state;
  }

  /** Adds a listener for each update that has events. */
  listen(listener: (update: EditorUpdate) => void): void {
    this.#listeners.push(listener);
  }

  /** Applies an intent. The state is up to date before any listener is called. */
  send(intent: EditorIntent): void {
    const update = updateEditor(this.#state, intent);
    this.#state = update.state;
    if (update.events.length > 0) for (const listener of this.#listeners) listener(update);
  }
}
