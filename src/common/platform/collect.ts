import System from 'system';

/** Handling more bytes than this may leave a collection half done. */
const MANY_BYTES = 1e6;

/**
 * Collects garbage in one go once the present callback has ended, if that handles a file of many bytes. GJS 1.74 drops
 * every signal and timer while a collection is half done, but it still runs promises.
 */
export function collectAfter(bytes: number): void {
  if (bytes > MANY_BYTES) void Promise.resolve().then(() => System.gc());
}
