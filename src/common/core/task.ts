/**
 * Long work, as a generator that yields often. A command runs it to the end; a window runs it in slices between
 * frames. It may yield how far it has come, from 0 to 1.
 */
export type Task<Value> = Generator<number | undefined, Value, void>;

/** Runs a task to its end without a pause. */
export function finish<Value>(task: Task<Value>, onProgress?: (share: number) => void): Value {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (step.value !== undefined) onProgress?.(step.value);
  }
}

/** Runs a task as one of `count` equal stages of a larger one, and reports progress in the larger one's terms. */
export function* asStage<Value>(task: Task<Value>, stage: number, count: number): Task<Value> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield step.value === undefined ? undefined : (stage + step.value) / count;
  }
}

/** Runs a task for as long as `goOn` allows. Returns null if it was stopped. */
export function finishWhile<Value>(task: Task<Value>, goOn: () => boolean): Value | null {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (!goOn()) return null;
  }
}

/** Runs at most so many steps of a task. Returns null if it has not ended, and it can then be taken up again. */
export function* forSteps<Value>(task: Task<Value>, steps: number): Task<Value | null> {
  for (let count = 0; count < steps; count++) {
    const step = task.next();
    if (step.done) return step.value;
    yield step.value;
  }
  return null;
}
