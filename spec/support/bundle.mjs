// Builds what a run needs: the specs, and a private copy of the programs.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { gjsOptions } from '../../build.mjs';

export const root = gjsOptions.absWorkingDir;

const NOT_COPIED = new Set(['.git', 'node_modules', 'build', 'snake', 'snake.tar']);

/** What npm needs from the user's environment to find its settings, cache and registry. */
const npmEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(HOME|NODE_EXTRA_CA_CERTS|npm_config_.*|.*_proxy)$/i.test(name),
  ),
);

/** Bundles a spec file with jasmine into `folder`, and returns the `main` module for gjs and the `sources` in it. */
export async function bundleSpec(file, folder) {
  const contents = `
    import { runSpecs } from './spec/support/jasmine.ts';
    runSpecs(() => import(${JSON.stringify(`./${file}`)}));`;
  const { metafile } = await build({
    ...gjsOptions,
    define: { ...gjsOptions.define, NPM_ENVIRONMENT: JSON.stringify(npmEnvironment) },
    stdin: { contents, resolveDir: root },
    // The package exports only its loader for Node.
    alias: { 'jasmine-core': join(root, 'node_modules/jasmine-core/lib/jasmine-core/jasmine.js') },
    // Jasmine hides the stack frames of its own file, so it needs a chunk to itself.
    splitting: true,
    sourcemap: true,
    metafile: true,
    outdir: folder,
    entryNames: 'main',
    logLevel: 'silent',
  });
  return { main: join(folder, 'main.js'), sources: Object.keys(metafile.inputs) };
}

/** Makes a target in a folder, one run at a time. A failure shows in the specs. */
function make(target, folder) {
  // --old-file keeps npm away from node_modules, which other runs may be using.
  spawnSync('flock', [folder, 'make', '--old-file=node_modules/.package-lock.json', target], {
    cwd: folder,
    env: { ...process.env, MAKEFLAGS: '' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Builds the checkout if it has changed, and copies it to `folder`, with snake.tar if asked. */
export function buildProject(folder, { withTar }) {
  make('all', root);
  for (const name of readdirSync(root).filter((name) => !NOT_COPIED.has(name))) {
    cpSync(join(root, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  if (withTar) make('dist', folder);
}
