import GLib from 'gi://GLib';
import type GSound from 'gi://GSound';
import { projectPath } from '../../../common/platform/project.ts';
import { soundServerAnswers } from './sound-server.ts';

/** The sounds that are no part of a pawn's way. */
export type Signal = 'bumped' | 'missed' | 'again' | 'needs-six' | 'right' | 'wrong';
export type Sound = 'die' | 'step' | 'ladder' | 'snake' | 'forward' | 'back' | 'win' | Signal;

/** The build makes a step's sound at this many pitches. */
const PITCHES = 6;

/** Plays the game's sounds. Without GSound, or a sound server that answers, it is silent. It never waits or prints. */
export class SoundPlayer {
  readonly #library = import('gi://GSound').then(
    (library) => library.default,
    () => undefined,
  );
  #context?: GSound.Context;

  /** Starts a sound, over any that are playing. A step rises with `pitch`, its count from 1. */
  play(sound: Sound, pitch = 1): void {
    const name = sound === 'step' ? `step-${Math.min(Math.max(pitch, 1), PITCHES)}` : sound;
    void this.#playFile(projectPath('dist/sounds', `${name}.wav`));
  }

  /** Plays a file if the server answers. A context dies with its server, so one that fails is replaced. */
  async #playFile(path: string): Promise<void> {
    const library = await this.#library;
    if (!library || !(await soundServerAnswers())) return;
    const attributes = { 'media.filename': path, 'media.role': 'game' };
    if (succeeds(() => this.#context?.play_simple(attributes, null))) return;
    succeeds(() => {
      this.#context = new library.Context();
      this.#context.init(null);
      // Any other driver would bypass the server that has just answered.
      this.#context.set_driver('pulse');
      return this.#context.play_simple(attributes, null);
    });
  }
}

/** Tells whether a call to GSound was made, and worked. */
function succeeds(call: () => boolean | undefined): boolean {
  try {
    return call() === true;
  } catch (error) {
    if (error instanceof GLib.Error) return false;
    throw error;
  }
}
