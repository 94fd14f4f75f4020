/**
 * Long work, as a generator that yields often. A command runs it to the end; a window runs it in slices between
 * frames. It may yield how far it has come, from 0 to 1.
 */
export type Task<Value> = Generator<number | undefined, Value, void>;

/** Runs a task to its end without a pause. */
export function finish<Value>(task: Task<Value>): Value {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
