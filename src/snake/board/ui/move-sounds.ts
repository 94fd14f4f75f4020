import { type Signal, SoundPlayer } from '../platform/sound-player.ts';
import type { Cue } from '../view/play/cues.ts';

/** Plays a sound for each cue of a move. */
export class MoveSounds {
  readonly #player = new SoundPlayer();

  /** Plays a cue's sound. The steps rise in pitch, and an arrival is silent unless the move has `won`. */
  play(cue: Cue | { readonly kind: Signal }, won: boolean): void {
    if (cue.kind === 'step') this.#player.play('step', cue.count);
    else if (cue.kind !== 'arrived') this.#player.play(cue.kind);
    else if (won) this.#player.play('win');
  }
}
