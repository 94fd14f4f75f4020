import GLib from 'gi://GLib';
import type { Slot } from '../../../common/store/game-folder.ts';
import { changesPosition, type PlayEvent } from '../../play/core/events.ts';
import { Play } from '../../play/core/play.ts';
import type { GameRecord } from '../../puzzle/core/formats/record.ts';
import type { Save } from '../../puzzle/core/formats/save.ts';
import { Clock } from './clock.ts';
import type { GameStore } from './game-store.ts';

/** Changes within this many milliseconds share one write. */
const SAVE_DELAY = 250;

/** A game in play with its clock and its file, which it keeps up to date. */
export class AutosavedGame {
  readonly play: Play;
  readonly clock: Clock;
  readonly slot: Slot;
  readonly #store: GameStore;
  #zoom: Save['zoom'];
  #timer = 0;
  #playedHere = false;

  /** Replays a record. The clock starts paused, and calls `onTick` each second that it runs. */
  constructor(record: GameRecord, store: GameStore, slot: Slot, onTick: (seconds: number) => void) {
    this.play = new Play(record);
    this.clock = new Clock(record.seconds, onTick);
    this.slot = slot;
    this.#store = store;
    this.#zoom = record.zoom;
  }

  /** The game as it now stands. */
  get snapshot(): Save {
    return { ...this.play.toSave(this.clock.seconds), zoom: this.#zoom };
  }

  /** The size of square that the player has zoomed to, if any. */
  get zoom(): Save['zoom'] {
    return this.#zoom;
  }

  /** Keeps a zoom with the game. */
  keepZoom(zoom: number): void {
    this.#zoom = zoom;
    this.#saveSoon();
  }

  /** Saves soon if an event changed what the file holds. */
  saveAfter(event: PlayEvent): void {
    if (event.kind === 'paused') this.saveTime();
    if (!changesPosition(event) && event.kind !== 'hinted' && event.kind !== 'checked') return;
    if (event.kind !== 'started') {
      this.#playedHere = true;
      this.slot.usedAt = GLib.get_real_time();
    }
    this.#saveSoon();
  }

  /** Saves the clock's time, if the game was played here. An idle window's write could cross that of one in use. */
  saveTime(): void {
    if (this.#playedHere) this.#saveSoon();
  }

  /** Saves after a short delay. Later changes do not extend it. */
  #saveSoon(): void {
    this.#timer ||= GLib.timeout_add(GLib.PRIORITY_DEFAULT, SAVE_DELAY, () => {
      this.#timer = 0;
      this.#save();
      return GLib.SOURCE_REMOVE;
    });
  }

  /** Stops the clock, and saves at once. */
  stopAndSave(): void {
    this.clock.run(false);
    this.saveNow();
  }

  /** Saves at once. */
  saveNow(): void {
    if (this.#timer !== 0) GLib.source_remove(this.#timer);
    this.#timer = 0;
    this.#save();
  }

  /** Saves, unless this window has only looked at a game that another has since played. */
  #save(): void {
    if (this.#playedHere || !this.#store.isTakenOver(this.slot)) this.#store.save(this.slot, this.snapshot);
  }
}
