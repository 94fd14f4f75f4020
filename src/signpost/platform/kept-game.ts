import GLib from 'gi://GLib';
import { Advisor } from '../core/advisor.ts';
import { type GameRecord, replay } from '../core/formats/record.ts';
import type { Save } from '../core/formats/save.ts';
import type { History } from '../core/history.ts';
import type { Level } from '../core/levels.ts';
import { countLinks } from '../core/position.ts';
import { Clock } from './clock.ts';
import type { GameStore, Slot } from './game-store.ts';

/** Changes within this many milliseconds share one write. */
const SAVE_DELAY = 250;

/** One game in play, with its clock and its count of hints, which keeps itself saved. */
export class KeptGame {
  readonly history: History;
  readonly advisor: Advisor;
  readonly clock: Clock;
  readonly level: Level | null;
  readonly slot: Slot;
  hints: number;
  readonly #store: GameStore;
  #timer = 0;

  /** Replays a record. The clock starts paused, and calls `onTick` each second that it runs. */
  constructor(record: GameRecord, store: GameStore, slot: Slot, onTick: () => void) {
    this.history = replay(record);
    this.advisor = new Advisor(record.puzzle);
    this.clock = new Clock(record.seconds, onTick);
    this.level = record.level;
    this.hints = record.hints;
    this.slot = slot;
    this.#store = store;
  }

  /** The game as it now stands. */
  get snapshot(): Save {
    const { puzzle, moves, played, position } = this.history;
    return {
      puzzle,
      moves,
      played,
      level: this.level,
      hints: this.hints,
      seconds: this.clock.seconds,
      links: countLinks(position),
    };
  }

  /** Saves in a moment. Later changes do not put that moment off. */
  saveSoon(): void {
    this.#timer ||= GLib.timeout_add(GLib.PRIORITY_DEFAULT, SAVE_DELAY, () => {
      this.#timer = 0;
      this.#store.save(this.slot, this.snapshot);
      return GLib.SOURCE_REMOVE;
    });
  }

  /** Stops the clock, and saves at once. */
  putAway(): void {
    this.clock.run(false);
    if (this.#timer !== 0) GLib.source_remove(this.#timer);
    this.#timer = 0;
    this.#store.save(this.slot, this.snapshot);
  }
}
