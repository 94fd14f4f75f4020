// Waiting on conditions.

/** Each poll takes time from the program that is awaited, so the pauses grow from the first to the last of these. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [15, 100];
const PATIENCE_MS = 10_000;

/** The pause between two polls. */
function elapse(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Polls `read` until `accept` likes its value, and returns that value. A read that throws is tried again,
 * since windows come and go meanwhile.
 */
export async function until(what, read, accept = Boolean) {
  const deadline = Date.now() + PATIENCE_MS;
  let last: string;
  let pause = FIRST_PAUSE_MS;
  do {
    try {
      const value = await read();
      if (accept(value)) return value;
      last = JSON.stringify(value);
    } catch (error) {
      last = String(error);
    }
    await elapse(pause);
    pause = Math.min(1.3 * pause, LONGEST_PAUSE_MS);
  } while (Date.now() < deadline);
  throw new Error(`Gave up waiting for ${what}; last saw ${last}`);
}

/** Polls `read` until it gives a text that matches, or a list that holds one, and returns that text. */
export async function untilMatch(read, pattern) {
  const isMatch = (text) => (typeof pattern === 'string' ? text === pattern : pattern.test(text));
  const texts = await until(
    String(pattern),
    () => [read()].flat(),
    (texts) => texts.some(isMatch),
  );
  return texts.find(isMatch);
}
