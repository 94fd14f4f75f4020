// Runs under gjs: boots jasmine and prints its results for results.mjs to read.
import './shims.ts';
import GLib from 'gi://GLib';
import fc from 'fast-check';
import System from 'system';

/** Fixed, so that a run repeats. `SPEC_SEED=7 make test` tries other cases in another order. */
const SEED = Number(GLib.getenv('SPEC_SEED') ?? 1);
const SPEC_TIME_LIMIT_MS = 60_000;

/** Prints an event as one line of ASCII, which survives any locale. */
function emit(event) {
  const json = JSON.stringify(event).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  print(`@@spec ${json}`);
}

/** Emits the result of a spec, a suite or the whole file. */
function emitResult(name, failedExpectations) {
  emit({ name, failures: failedExpectations.map(({ message, stack }) => ({ message, stack })) });
}

const reporter = {
  /** Names the spec, in case it never ends. */
  specStarted({ fullName }) {
    emit({ started: fullName });
  },
  /** A pending spec counts as failed, so that none is left switched off unnoticed. */
  specDone({ fullName, status, failedExpectations }) {
    if (status === 'excluded') return;
    const unexplained = status !== 'passed' && failedExpectations.length === 0;
    // A collection that a spec left half done would block the timers that start the next one.
    System.gc();
    emitResult(fullName, unexplained ? [{ message: 'Is pending.' }] : failedExpectations);
  },
  /** Reports failures in `beforeAll` and `afterAll`. */
  suiteDone({ fullName, failedExpectations }) {
    if (failedExpectations.length > 0) emitResult(fullName, failedExpectations);
  },
  /** Reports failures at top level, and a forgotten `fit` or `fdescribe`. */
  jasmineDone({ failedExpectations, incompleteCode }) {
    if (failedExpectations.length > 0) emitResult('top level', failedExpectations);
    if (incompleteCode === 'focused') emitResult('top level', [{ message: 'Has a fit or fdescribe.' }]);
    emit({ finished: true });
  },
};

/** Runs the specs that `loadSpecs` defines, or those whose names match the first program argument. */
async function execute(loadSpecs) {
  (await import('jasmine-core')).default.installGlobals();
  fc.configureGlobal({ seed: SEED, numRuns: 100 });
  jasmine.DEFAULT_TIMEOUT_INTERVAL = SPEC_TIME_LIMIT_MS;
  const wanted = new RegExp(System.programArgs[0] ?? '');
  const env = jasmine.getEnv();
  env.configure({ seed: SEED, specFilter: (spec) => wanted.test(spec.getFullName()) });
  env.addReporter(reporter);
  await loadSpecs();
  await env.execute();
}

/**
 * Runs the specs to their end, in a main loop of its own. Under a top-level `await`, GJS 1.74 polls without ever
 * sleeping, so each wait for a program would take a whole core.
 */
export function runSpecs(loadSpecs) {
  const loop = new GLib.MainLoop(null, false);
  execute(loadSpecs)
    .catch(logError)
    .finally(() => loop.quit());
  loop.run();
}
