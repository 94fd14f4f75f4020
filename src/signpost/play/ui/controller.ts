import { type Scene, sceneOf } from '../../puzzle/view/scene.ts';
import type { PlayEvent } from '../core/events.ts';
import type { Intent } from '../core/intents.ts';
import { inPencil } from '../core/pencil-mode.ts';
import type { Play } from '../core/play.ts';

/** Passes intents to the game in the window, and the game's events to the listeners. */
export class Controller<Game extends { readonly play: Play }> {
  /** Whether links are being ruled out, not made. */
  pencilInHand = false;
  readonly #listeners: ((event: PlayEvent) => void)[] = [];
  #game: Game;
  #scene: Scene | undefined;

  /** Takes a first game, of which listeners hear when it is passed to `start`. */
  constructor(game: Game) {
    this.#game = game;
  }

  /** The game in the window, with whatever the window keeps beside its state. */
  get game(): Game {
    return this.#game;
  }

  /** The state of that game. */
  get play(): Play {
    return this.#game.play;
  }

  /** The position with its labels and clashes, derived once for all listeners. */
  get scene(): Scene {
    const { puzzle, position } = this.play;
    if (this.#scene?.position !== position) this.#scene = sceneOf(puzzle, position, this.#scene);
    return this.#scene;
  }

  /** Adds a listener. Each event goes to the listeners in the order in which they were added. */
  listen(listener: (event: PlayEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** Switches to a game. */
  start(game: Game): void {
    this.#game = game;
    this.publish([{ kind: 'started' }]);
  }

  /** Carries out an intent. */
  send(intent: Intent): void {
    this.publish(this.play.handle(this.pencilInHand ? inPencil(intent, this.play.marks) : intent));
  }

  /** Tells the listeners of some events. */
  publish(events: readonly PlayEvent[]): void {
    for (const event of events) for (const listener of this.#listeners) listener(event);
  }
}
