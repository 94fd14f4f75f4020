// Bundles each program into dist/. Code behind a dynamic import becomes a chunk of its own,
// so a command that needs no window never loads GTK.
import { readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('.', import.meta.url));
const { version } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));

/** What every bundle for GJS 1.74 (SpiderMonkey 102) needs; the tests and benchmarks share it. */
export const gjsOptions = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  target: 'firefox102',
  external: ['gi://*', 'system', 'cairo', 'gettext'],
  define: { PROJECT_VERSION: JSON.stringify(version) },
  logLevel: 'warning',
};

const programs = { snake: 'src/snake/main.ts' };

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync(`${root}dist`, { recursive: true, force: true });
  await build({ ...gjsOptions, entryPoints: programs, outdir: 'dist', splitting: true });
}
