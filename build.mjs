// Builds dist/: the programs' code as one GResource, and the script that starts them. GJS takes a millisecond to read
// 7 kB, so code behind a dynamic import is a module of its own: a command never loads GTK, nor a window its dialogs.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { mo, po } from 'gettext-parser';
import { rollup } from 'rollup';
import { writeSounds } from './scripts/sounds.mjs';

const root = fileURLToPath(new URL('.', import.meta.url));
const { name, version } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));

/** What every bundle for GJS 1.74 (SpiderMonkey 102) needs; the tests and benchmarks share it. */
export const gjsOptions = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  target: 'firefox102',
  external: ['gi://*', 'resource://*', 'system', 'cairo', 'gettext'],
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

/** Each program's first module. */
const programs = {
  snake: 'src/snake/solitaire/main.ts',
  'snake-board': 'src/snake/workshop-main.ts',
  signpost: 'src/signpost/main.ts',
};

const shipping = { ...gjsOptions, minify: true, plugins: [quickLibraries] };

/** Bundles a program into a folder of its name below `folder`, and returns the modules' paths from there. */
async function bundleProgram(program, folder) {
  const outdir = join(folder, 'esbuild', program);
  await build({ ...shipping, entryPoints: { main: programs[program] }, outdir, splitting: true });
  // esbuild cuts a window's code wherever a dialog shares it, and GJS is slow to load many pieces. Rollup joins what
  // always loads together.
  const linked = await rollup({
    input: join(outdir, 'main.js'),
    external: /^gi:/,
    treeshake: false,
    preserveEntrySignatures: 'allow-extension',
  });
  const { output } = await linked.write({ dir: join(folder, program) });
  return output.map(({ fileName }) => `${program}/${fileName}`);
}

/** Joins the licences of this project and of each library in a bundle, since a web page is handed on by itself. */
function licencesOf({ outputs }) {
  const used = Object.values(outputs).flatMap(({ inputs }) => Object.entries(inputs));
  const folders = used
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => path.match(/^node_modules\/[^/]+\//)?.[0] ?? '');
  return [...new Set(folders)]
    .sort()
    .map((folder) => {
      const file = readdirSync(root + folder).find((entry) => entry.startsWith('LICENSE'));
      return `${folder.split('/')[1] ?? name}\n\n${readFileSync(root + folder + file, 'utf8')}`;
    })
    .join('\n');
}

/** Bundles the web page's script and style for browsers, lists the messages in it, and returns the files' paths. */
async function bundlePage(folder) {
  const [source, outdir] = ['src/snake/web/page', join(folder, 'page')];
  const { metafile } = await build({
    metafile: true,
    absWorkingDir: root,
    entryPoints: [`${source}/main.ts`, `${source}/style.css`],
    tsconfig: `${source}/tsconfig.json`,
    target: ['chrome105', 'firefox110', 'safari16'],
    bundle: true,
    minify: true,
    charset: 'utf8',
    outdir,
  });
  const script = readFileSync(join(outdir, 'main.js'), 'utf8');
  writeFileSync(join(outdir, 'main.js'), `/*\n${licencesOf(metafile)}*/\n${script}`);
  const messages = Object.values(po.parse(readFileSync(`${root}po/de.po`)).translations[''])
    .filter(({ msgid }) => msgid && script.includes(JSON.stringify(msgid)))
    .map(({ msgid, msgid_plural }) => [msgid, msgid_plural]);
  writeFileSync(join(outdir, 'messages.json'), JSON.stringify(messages));
  return readdirSync(outdir).map((file) => `page/${file}`);
}

/** Writes the code of all the programs as one GResource. */
async function writeResource(target) {
  const folder = mkdtempSync(join(tmpdir(), `${name}-`));
  try {
    const modules = await Promise.all([
      bundlePage(folder),
      ...Object.keys(programs).map((program) => bundleProgram(program, folder)),
    ]);
    const files = modules.flat().map((path) => `<file>${path}</file>`);
    writeFileSync(
      join(folder, 'list.xml'),
      `<gresources><gresource prefix="/games/snakesignpost">${files.join('')}</gresource></gresources>`,
    );
    execFileSync('glib-compile-resources', ['--target', target, 'list.xml'], { cwd: folder });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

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
  await build({ ...shipping, entryPoints: ['src/start.ts'], outdir: 'dist' });
  await writeResource(`${root}dist/programs.gresource`);
  compileTranslations();
  writeSounds(`${root}dist/sounds`);
}
