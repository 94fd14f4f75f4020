// Bundles each program into one file in dist/. Code behind a dynamic import runs only when it is asked for,
// so a command that needs no window never loads GTK.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { mo, po } from 'gettext-parser';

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

/**
 * esbuild would hoist every import of a library to the top of the bundle. Read from GJS's `imports` object instead, a
 * library loads only when the code that uses it first runs.
 */
const librariesOnDemand = {
  name: 'libraries-on-demand',
  /** Registers the two hooks. */
  setup(hooks) {
    hooks.onResolve({ filter: /^(gi:\/\/|cairo$|gettext$|system$)/ }, ({ path }) => ({
      path,
      namespace: 'library',
    }));
    hooks.onLoad({ filter: /./, namespace: 'library' }, ({ path }) => {
      const [, name, version] = path.match(/^gi:\/\/(\w+)(?:\?version=(.*))?$/) ?? [];
      const pin = version ? `imports.gi.versions.${name} = '${version}';` : '';
      return { contents: `${pin} export default imports.${name ? `gi.${name}` : path};` };
    });
  },
};

const programs = {
  snake: 'src/snake/main.ts',
  'snake-board': 'src/snake/workshop-main.ts',
  signpost: 'src/signpost/main.ts',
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
  await build({
    ...gjsOptions,
    entryPoints: programs,
    outdir: 'dist',
    minify: true,
    plugins: [librariesOnDemand],
  });
  compileTranslations();
}
