// usage: node run.mjs [--name REGEXP] [PART-OF-PATH...]
// Runs each spec file in a gjs process of its own. A run tests a copy of the built checkout, in a
// temporary folder, so that edits and other runs do not disturb it.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildProject, bundleSpec, root } from './bundle.mjs';
import { privateEnvironment, startDesktop } from './desktop.mjs';
import { runLogged, stopAll } from './processes.mjs';
import { formatResults, readResults } from './results.mjs';

const FILES_AT_ONCE = 2;
/** A spec file gets a desktop only if it imports one of these, directly or not. */
const DESKTOP_HELPERS = ['spec/e2e/support/input.ts', 'spec/e2e/support/screen.ts'];

/** The spec files under a folder, as paths from the root. */
function specFiles(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return specFiles(path);
    return path.endsWith('.spec.ts') ? [path] : [];
  });
}

/** Whether a spec file drives the built programs. */
function isEndToEnd(file) {
  return file.includes('/e2e/');
}

/** Puts the slowest files first, so that none is left running alone at the end. Length stands in for time. */
function slowestFirst(files) {
  /** The length of a file, in bytes. */
  const size = (file) => statSync(join(root, file)).size;
  return [...files].sort((a, b) => isEndToEnd(b) - isEndToEnd(a) || size(b) - size(a));
}

/** Bundles and runs one file, and returns a result for each spec in it. */
async function runFile(file, scratch, namePattern) {
  const folder = join(scratch, file);
  mkdirSync(folder, { recursive: true });
  const { main, sources } = await bundleSpec(file, folder);
  const gjs = ['gjs', '-m', main, namePattern];
  const log = join(folder, 'log');
  const env = {
    ...privateEnvironment(mkdtempSync(join(scratch, 'home-'))),
    SPEC_PROJECT: join(scratch, 'project'),
    SPEC_LOCALES: join(scratch, 'locales'),
  };
  let status;
  if (DESKTOP_HELPERS.some((helper) => sources.includes(helper))) {
    const desktop = await startDesktop(env);
    const desktopEnv = { ...env, DISPLAY: desktop.display };
    status = await runLogged(['dbus-run-session', '--', ...gjs], log, { cwd: root, env: desktopEnv });
    desktop.stop();
  } else {
    status = await runLogged(gjs, log, { cwd: root, env });
  }
  return readResults(readFileSync(log, 'utf8'), status);
}

/** Runs the files a few at a time, reporting each as it ends, and returns all the results. */
async function runFiles(files, scratch, namePattern) {
  const waiting = slowestFirst(files);
  const all = [];
  /** Takes files from the queue until none is left. */
  const work = async () => {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      const start = Date.now();
      const results = await runFile(file, scratch, namePattern).catch((error) => [
        { name: 'starting the file', failures: [error.message] },
      ]);
      console.log(formatResults(file, results, (Date.now() - start) / 1000));
      all.push(...results);
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
  return all;
}

const { values, positionals } = parseArgs({ options: { name: { type: 'string' } }, allowPositionals: true });
const files = specFiles('spec').filter(
  (file) => positionals.length === 0 || positionals.some((part) => file.includes(part)),
);

const scratch = mkdtempSync(join(tmpdir(), 'specs-'));
process.on('exit', () => {
  stopAll();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

if (files.some(isEndToEnd)) {
  const withTar = files.some((file) => readFileSync(join(root, file), 'utf8').includes('snake.tar'));
  buildProject(join(scratch, 'project'), { withTar });
}
const results = await runFiles(files, scratch, values.name ?? '');
const failed = results.filter((result) => result.failures.length > 0).length;
if (results.length === 0) console.log('No spec matches.');
console.log(`${results.length - failed} passed, ${failed} failed`);
process.exit(failed > 0 || results.length === 0 ? 1 : 0);
