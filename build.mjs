// Bundles each program into dist/. GJS takes a millisecond to read 7 kB, so code behind a dynamic import becomes a
// chunk of its own: a command never loads GTK, and a window starts without its dialogs.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { mo, po } from 'gettext-parser';
import { writeSounds } from './scripts/sounds.mjs';

const root = fileURLToPath(new URL('.', import.meta.url));
const { name, version } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));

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

/** GJS takes a third of a millisecond to resolve each import statement. Its `imports` object has the libraries at once. */
const quickLibraries = {
  name: 'quick-libraries',
  /** Registers the two hooks. */
  setup(hooks) {
    // An optional library is imported dynamically, and that stays as it is.
    hooks.onResolve({ filter: /^(gi:\/\/|cairo$|gettext$|system$)/ }, ({ path, kind }) =>
      kind === 'dynamic-import' ? undefined : { path, namespace: 'library' },
    );
    hooks.onLoad({ filter: /./, namespace: 'library' }, ({ path }) => {
      const [, name, version] = path.match(/^gi:\/\/(\w+)(?:\?version=(.*))?$/) ?? [];
      const pin = version ? `imports.gi.versions.${name} = '${version}';` : '';
      return { contents: `${pin} export default imports.${name ? `gi.${name}` : path};` };
    });
  },
};

/**
 * esbuild makes a chunk for each set of dynamic imports that share code, so every dialog that loads late would cut the
 * window's code into more pieces, each a millisecond to load. Once each of them imports the window, that code stays in one.
 */
function keepWindowWhole(window) {
  return {
    name: 'keep-window-whole',
    /** Registers the two hooks. */
    setup(hooks) {
      hooks.onResolve({ filter: /^\./ }, ({ path, kind, resolveDir }) =>
        kind === 'dynamic-import'
          ? { path: relative(root, join(resolveDir, path)), namespace: 'late' }
          : undefined,
      );
      hooks.onLoad({ filter: /./, namespace: 'late' }, ({ path }) => ({
        contents: `import './${window}'; export * from './${path}';`,
        resolveDir: root,
      }));
    },
  };
}

/** Each bundle's first module, and for those that must start quickly, the module that opens the window. */
const bundles = {
  snake: { main: 'src/snake/solitaire/main.ts' },
  'snake-quick': { main: 'src/snake/solitaire/quick-main.ts', window: 'src/snake/solitaire/cli/play.ts' },
  'snake-board': { main: 'src/snake/workshop-main.ts' },
  signpost: { main: 'src/signpost/main.ts' },
  'signpost-quick': { main: 'src/signpost/quick-main.ts', window: 'src/signpost/window/cli/play.ts' },
};

/** Compiles each `po/LANGUAGE.po` to where gettext looks for it. */
function compileTranslations() {
  for (const file of readdirSync(`${root}po`).filter((entry) => entry.endsWith('.po'))) {
    const folder = `${root}dist/locale/${file.slice(0, -3)}/LC_MESSAGES`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${name}.mo`, mo.compile(po.parse(readFileSync(`${root}po/${file}`))));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync(`${root}dist`, { recursive: true, force: true });
  for (const [bundle, { main, window }] of Object.entries(bundles)) {
    await build({
      ...gjsOptions,
      entryPoints: { [bundle]: main },
      outdir: 'dist',
      splitting: true,
      minify: true,
      plugins: [quickLibraries, ...(window ? [keepWindowWhole(window)] : [])],
    });
  }
  compileTranslations();
  writeSounds(`${root}dist/sounds`);
}
