import Gio from 'gi://Gio';
import { listFolder, projectPath, readText, tempFolder, writeFile } from './support/files.ts';
import { press } from './support/input.ts';
import { localeNamed } from './support/locale.ts';
import { run, shell, tool } from './support/program.ts';
import { openSignpost, SMALL, SMALL_PATH, walk } from './support/signpost.ts';
import { openSnake, WIN } from './support/snake.ts';

/** Defined by spec/support/bundle.mjs. */
declare const NPM_ENVIRONMENT: Record<string, string>;

const NPM_TIME_LIMIT_MS = 200_000;
const COMMANDS = ['signpost', 'snake', 'snake-board'];
const DESKTOP_ENTRIES = 4;
const { version } = JSON.parse(readText(projectPath('package.json')));

/**
 * Runs a shell script in a copy of the built project, with `args` in $1 and so on, then removes the copy so that
 * nothing installed can lean on it. Returns what the script printed.
 */
function inSource(script, ...args) {
  const source = tempFolder();
  const npmSettings = Object.entries(NPM_ENVIRONMENT).map(([name, value]) => `${name}=${value}`);
  tool('tar', '-xf', projectPath('snake.tar'), '-C', source);
  try {
    return tool('env', '-C', source, ...npmSettings, ...shell(`set -e; ${script}`, ...args));
  } finally {
    tool('rm', '-rf', source);
  }
}

/** Everything below a folder, as sorted relative paths. */
function tree(folder) {
  return tool('find', folder, '-mindepth', 1, '-printf', '%P\\n').split('\n').filter(Boolean).sort();
}

/** Runs all three commands in `prefix`, and wins both games. `root` is the project's folder below it. */
async function expectToWork(prefix, root = 'share/snake-signpost') {
  for (const command of COMMANDS) {
    expect((await run([`${prefix}/bin/${command}`, '--version'])).stdout).toContain(version);
  }
  expect((await run([`${prefix}/bin/snake`, '--help'], { env: localeNamed('de_DE') })).stdout).toContain(
    'Aufruf:',
  );
  expect(listFolder(`${prefix}/${root}/data/icons/hicolor/scalable/apps`).length).toBe(DESKTOP_ENTRIES);
  const board = `${prefix}/${root}/data/boards/little.txt`;
  const analysis = await run([`${prefix}/bin/snake-board`, 'analyze', '--json', board]);

  const game = await openSnake([`${prefix}/bin/snake`, board]);
  press(...JSON.parse(analysis.stdout).shortestRolls);
  await game.dialog(WIN);
  game.kill();

  const puzzle = await openSignpost([SMALL], { program: `${prefix}/bin/signpost` });
  walk(SMALL_PATH);
  await puzzle.has('8 of 8');
}

describe('make install', () => {
  it('gives working programs in a tree staged with DESTDIR, which names only PREFIX', async () => {
    const stage = tempFolder();
    inSource('umask 077; make install PREFIX=/opt/games DESTDIR="$1"', stage);
    await expectToWork(`${stage}/opt/games`);
    expect((await run(['grep', '-rlF', stage, stage])).stdout).toBe('');
    expect(tool('find', `${stage}/opt`, '-lname', '/*', '-o', '!', '-perm', '-o=r')).toBe('');
    for (const command of COMMANDS) {
      expect(readText(`${stage}/opt/games/share/man/man6/${command}.6`)).toContain(version);
    }
  });

  it('adds a desktop entry that opens the classic board, in a PREFIX with an awkward name', async () => {
    const prefix = `${tempFolder()}/jeux & café`;
    inSource('make install PREFIX="$1"', prefix);
    const entry = Gio.DesktopAppInfo.new_from_filename(
      `${prefix}/share/applications/games.snakesignpost.Snake.desktop`,
    );
    expect(listFolder(`${prefix}/share/icons/hicolor/scalable/apps`)).toContain(
      `${entry.get_string('Icon')}.svg`,
    );
    const game = await openSnake(shell(`exec ${entry.get_commandline()}`));
    await game.move('1', 38);
  });

  it('refuses a PREFIX that a desktop entry could not name', () => {
    const stage = tempFolder();
    for (const prefix of ['relative', '/100%']) {
      expect(() => inSource('make install PREFIX="$1" DESTDIR="$2/"', prefix, stage)).toThrowError(
        /install\.sh: PREFIX/,
      );
    }
    expect(tree(stage)).toEqual([]);
  });
});

describe('make uninstall', () => {
  it('leaves nothing, even of an earlier install with other files', () => {
    const prefix = tempFolder();
    inSource('touch dist/old.js; make install PREFIX="$1"', prefix);
    inSource('make install PREFIX="$1"; make uninstall PREFIX="$1"', prefix);
    expect(tree(prefix)).toEqual([]);
  });

  it('keeps what is not its own, and can be run twice', () => {
    const stage = tempFolder();
    tool('mkdir', '-p', `${stage}/usr/local/bin`);
    inSource('make install DESTDIR="$1"', stage);
    writeFile(`${stage}/usr/local/share/man/other`, 'x');
    inSource('make uninstall DESTDIR="$1"; make uninstall DESTDIR="$1"', stage);
    expect(tree(`${stage}/usr/local`)).toEqual(['bin', 'share', 'share/man', 'share/man/other']);
  });
});

describe('npm install -g', () => {
  const sources = {
    'the tarball from npm pack': 'rm -r dist; ln -s "$2" node_modules; npm pack; set -- "$1" ./*.tgz',
    'a git repository': `
      git init -q; git add .
      git -c user.name=spec -c user.email=spec@example.invalid -c commit.gpgsign=false commit -qnm spec
      set -- "$1" --install-links "git+file://$PWD"`,
  };
  for (const [source, prepare] of Object.entries(sources)) {
    it(
      `gives working programs from ${source}, and uninstalls them`,
      async () => {
        const prefix = tempFolder();
        const install = 'npm install -g --prefer-offline --no-audit --prefix "$@"';
        inSource(`${prepare}; ${install}`, prefix, projectPath('node_modules'));
        await expectToWork(prefix, 'lib/node_modules/snake-signpost');
        inSource('npm uninstall -g --no-audit --prefix "$1" snake-signpost', prefix);
        expect(tool('find', prefix, '!', '-type', 'd')).toBe('');
      },
      NPM_TIME_LIMIT_MS,
    );
  }
});

describe('make deb', () => {
  it('gives working programs that depend on gjs and GTK, not Node, and share no file with bsdgames', async () => {
    const stage = tempFolder();
    const depends = inSource('make deb >&2; dpkg-deb -x *.deb "$1"; dpkg-deb -f *.deb Depends', stage);
    expect(depends).toMatch(/gjs.*gir1\.2-gtk-3\.0/);
    expect(depends).not.toMatch(/node|npm/);
    expect(listFolder(`${stage}/usr/share/man/man6`)).toEqual([
      'signpost.6.gz',
      'snake-board.6.gz',
      'snake.6gtk.gz',
    ]);
    await expectToWork(`${stage}/usr`);
  });
});
