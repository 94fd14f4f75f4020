// Turns the log of one gjs process into results, and results into text.
import { existsSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Starts each line that the reporter in jasmine.ts prints. */
const EVENT_MARK = '@@spec ';
/** An exception in a GLib callback, like a GTK warning, is only logged: jasmine never hears of it. */
const TROUBLE = /JS ERROR|Unhandled promise|-(WARNING|CRITICAL|ERROR) \*\*/;
/** Chatter of the session bus, and of the AT-SPI client when a program under test has just ended. */
const NOISE = /^$|^dbus-daemon\[|^SpiRegistry daemon|dbind-WARNING/;

/** Rewrites a stack frame in a bundle as a place in the source; undefined for a frame in a library. */
function sourcePlace(frame) {
  const [, url, line, column] = frame.match(/(file:\/\/.*):(\d+):(\d+)$/) ?? [];
  const mapFile = url && `${fileURLToPath(url)}.map`;
  if (!mapFile || !existsSync(mapFile)) return undefined;
  const entry = new SourceMap(JSON.parse(readFileSync(mapFile, 'utf8'))).findEntry(line - 1, column - 1);
  if (!entry.originalSource || /node_modules|spec\/support|<stdin>/.test(entry.originalSource)) {
    return undefined;
  }
  return `at ${relative('.', resolve(dirname(mapFile), entry.originalSource))}:${entry.originalLine + 1}`;
}

/** A failure's message, followed by where it happened. */
function describeFailure({ message, stack }) {
  const places = (stack ?? '').split('\n').map(sourcePlace).filter(Boolean);
  return [message, ...new Set(places)].join('\n');
}

/**
 * One `{ name, failures, output }` for each spec that ran. Trouble in the log fails the spec that was running;
 * trouble after the last spec, or an early end, makes a failed result of its own.
 */
export function readResults(log, status) {
  const results = [];
  let output = [];
  let finished = false;
  let running = '';
  /** Makes a result of the given failures and all that was logged since the last one. */
  const collect = (name, failures) => {
    const troubled = output.some((line) => TROUBLE.test(line));
    const result = {
      name,
      failures: [...failures, ...(troubled ? ['Logged an error or warning.'] : [])],
      output,
    };
    output = [];
    return result;
  };
  for (const line of log.split('\n')) {
    if (line.startsWith(EVENT_MARK)) {
      const event = JSON.parse(line.slice(EVENT_MARK.length));
      if (event.finished) finished = true;
      else if (event.started) running = event.started;
      else results.push(collect(event.name, event.failures.map(describeFailure)));
    } else if (!NOISE.test(line)) {
      output.push(line);
    }
  }
  const ending =
    finished && status === 0 ? [] : [`gjs ended early or badly (${status}). The last spec begun: ${running}`];
  const rest = collect('outside any spec', ending);
  return rest.failures.length > 0 ? [...results, rest] : results;
}

/** A line for the file, then each failure and whatever the specs printed. */
export function formatResults(file, results, seconds) {
  const verdict = results.some(({ failures }) => failures.length > 0) ? 'FAIL' : 'ok  ';
  const details = results.flatMap(({ name, failures, output = [] }) => {
    const text = [...failures, ...output].join('\n');
    return text ? [`  ${failures.length > 0 ? '✗' : '·'} ${name}`, text.replace(/^/gm, '      ')] : [];
  });
  return [`${verdict} ${file} (${results.length} specs, ${seconds.toFixed(1)} s)`, ...details].join('\n');
}
