// Films a virtual screen, to tell when a program's picture was finished.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const FRAME_GAP_MS = 3;
/** A picture counts as finished when at most this many colour values are still far from their last: a digit of a clock. */
const STRAY_VALUES = 300;
const FAR = 48;

/** Tells whether two frames look the same. Fading buttons do not make them differ. */
function lookAlike(first, second) {
  let strays = 0;
  for (let at = 0; at < first.length && strays <= STRAY_VALUES; at++) {
    if (Math.abs(first[at] - second[at]) > FAR) strays++;
  }
  return strays <= STRAY_VALUES;
}

/** Starts filming Xvfb's pixels. Returns the function that stops, and says after how many milliseconds they were final. */
export function film(pixelFile) {
  const file = openSync(pixelFile, 'r');
  const pixels = Buffer.alloc(fstatSync(file).size);
  const frames = [];
  const started = performance.now();
  const timer = setInterval(() => {
    readSync(file, pixels, 0, pixels.length, 0);
    if (frames.at(-1)?.pixels.equals(pixels)) return;
    frames.push({ time: performance.now() - started, pixels: Buffer.from(pixels) });
  }, FRAME_GAP_MS);
  return () => {
    clearInterval(timer);
    closeSync(file);
    const last = frames.at(-1).pixels;
    return frames[frames.findLastIndex((frame) => !lookAlike(frame.pixels, last)) + 1].time;
  };
}
