import GLib from 'gi://GLib';
import System from 'system';
import type { Task } from '../core/task.ts';

/** Slices of this many microseconds, at idle priority, leave room for 60 frames a second. */
const SLICE = 5000;
const LONG_SLICE = 30_000;
const SLICES_PER_COLLECTION = 20;

let slicesSinceCollection = 0;

/**
 * Collects garbage in one go after every few slices, before enough piles up for GJS to start collecting in steps.
 * GJS 1.74 drops every callback while such a collection is half done, so nothing would ever finish it.
 */
function collectInTime(): void {
  if (++slicesSinceCollection < SLICES_PER_COLLECTION) return;
  slicesSinceCollection = 0;
  System.gc();
}

/** Runs one task at a time between frames and input. GJS has no threads. */
export class Background {
  #source = 0;
  #task: Task<unknown> | undefined;
  #slice: ((length: number) => boolean) | undefined;

  /** Tells whether a task is under way. */
  get busy(): boolean {
    return this.#source !== 0;
  }

  /** Starts a task, in place of any other. `onProgress` hears its latest progress after each slice, and may cancel it. */
  run<Value>(task: Task<Value>, onDone: (value: Value) => void, onProgress?: (share: number) => void): void {
    this.cancel();
    this.#task = task;
    let progress = 0;
    /** Works for so many microseconds, and tells whether any work is left. */
    const slice = (length: number): boolean => {
      const deadline = GLib.get_monotonic_time() + length;
      do {
        const step = task.next();
        if (step.done) {
          this.cancel();
          onDone(step.value);
          return false;
        }
        progress = step.value ?? progress;
      } while (GLib.get_monotonic_time() < deadline);
      onProgress?.(progress);
      collectInTime();
      return true;
    };
    this.#slice = slice;
    this.#source = GLib.idle_add(GLib.PRIORITY_DEFAULT_IDLE, () => slice(SLICE));
  }

  /** Runs the current task for one long slice now, so that a short one is done before the next frame. */
  hurry(): void {
    this.#slice?.(LONG_SLICE);
  }

  /** Drops the task under way, running its `finally` blocks. */
  cancel(): void {
    if (this.#source !== 0) GLib.source_remove(this.#source);
    this.#task?.return(undefined);
    this.#source = 0;
    this.#task = this.#slice = undefined;
  }
}
