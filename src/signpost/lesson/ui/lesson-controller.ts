import type { PlayEvent } from '../../play/core/events.ts';
import type { Intent } from '../../play/core/intents.ts';
import type { Play } from '../../play/core/play.ts';
import { LESSON_BOARDS } from '../core/boards.ts';
import { Exercise } from '../core/exercise.ts';

/** Passes intents to the lesson's board, and its events to the listeners. It has no clock and no file. */
export class LessonController {
  readonly #listeners: ((event: PlayEvent) => void)[] = [];
  #exercise = new Exercise(LESSON_BOARDS[0]);

  /** The board in the window, with its step. */
  get exercise(): Exercise {
    return this.#exercise;
  }

  /** The state of play on that board. */
  get play(): Play {
    return this.#exercise.play;
  }

  /** That board's place in the lesson, from 0. */
  get place(): number {
    return LESSON_BOARDS.indexOf(this.#exercise.board);
  }

  /** Adds a listener. */
  listen(listener: (event: PlayEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** Starts the board at a place afresh. */
  start(place: number): void {
    this.#exercise = new Exercise(LESSON_BOARDS[place]);
    for (const listener of this.#listeners) listener({ kind: 'started' });
  }

  /** Carries out an intent. */
  send(intent: Intent): void {
    for (const event of this.#exercise.handle(intent))
      for (const listener of this.#listeners) listener(event);
  }
}
