import Gio from 'gi://Gio';
import { parseId } from '../../src/signpost/puzzle/core/formats/game-id.ts';
import { freshRecord } from '../../src/signpost/puzzle/core/formats/record.ts';
import { formatSave } from '../../src/signpost/puzzle/core/formats/save.ts';
import { listFolder, projectPath, readText, tempFile, tempFolder, writeFile } from './support/files.ts';
import { press } from './support/input.ts';
import { localeNamed } from './support/locale.ts';
import { run, shell, tool } from './support/program.ts';
import { openSignpost, SMALL, SMALL_PATH, walk } from './support/signpost.ts';
import { openSnake, WIN } from './support/snake.ts';
import { until, untilMatch } from './support/wait.ts';
import { Widget } from './support/widget.ts';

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

describe('The installed file types', () => {
  const [OURS, TATHAMS] = ['application/x-signpost-game+json', 'application/x-sgt-signpost-game'];
  const SIGNPOST_ENTRY = 'games.snakesignpost.Signpost.desktop';
  const RELEASED_SAVE = `{"version":1,"puzzle":"${SMALL}","level":null,"seconds":4,"hints":0,"links":1,"played":1,"moves":[{"kind":"link","from":6,"to":8}]}\n`;
  /** Prints what GIO makes of a file. It reads its folders only once, so this needs a process of its own. */
  const PROBE = `
    const { Gio } = imports.gi;
    const type = Gio.File.new_for_path(ARGV[0]).query_info('standard::content-type', 0, null).get_content_type();
    print(JSON.stringify({
      type,
      entry: Gio.AppInfo.get_default_for_type(type, false)?.get_id(),
      entries: Gio.AppInfo.get_all_for_type(type).map((app) => app.get_id()).filter((id) => id.includes('snakesignpost')),
      words: Gio.content_type_get_description(type),
      icon: Gio.content_type_get_icon(type).get_names()[0],
    }));`;
  let prefix: string;

  /** Asks GIO about a new file with this name and text. */
  async function probe(name, text, env = {}) {
    const { stdout } = await run(['gjs', tempFile('probe.js', PROBE), tempFile(name, text)], {
      env: { XDG_DATA_HOME: `${prefix}/share`, ...env },
    });
    return JSON.parse(stdout);
  }

  /** The start of a save of one of Tatham's games. */
  function tathamSave(game, lineEnd = '\n') {
    const title = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection";
    return [title, 'VERSION :1:1', `GAME    :${game.length}:${game}`, 'PARAMS  :3:4x4', ''].join(lineEnd);
  }

  beforeAll(() => {
    prefix = tempFolder();
    inSource('make install PREFIX="$1"', prefix);
  });

  it('play a game file, known by name or by contents', async () => {
    const game = readText(projectPath('data/games/counting.snakegame'));
    for (const name of ['farm.snakegame', 'farm.json'])
      expect(await probe(name, game)).toEqual(
        jasmine.objectContaining({
          type: 'application/x-snake-game+json',
          entry: 'games.snakesignpost.PlayTogether.desktop',
        }),
      );
  });

  it('give Signpost our saves of any version and size, by name or by contents', async () => {
    const save = formatSave({ ...freshRecord(parseId(SMALL).value), links: 0, checks: 1 });
    const files = [
      ['signpost.json', RELEASED_SAVE],
      ['monday', RELEASED_SAVE],
      ['later.json', save],
      ...['9x12', '12x9', '50x50'].map((size) => ['large.json', save.replace('3x3', size)]),
      ['edited.signpost', JSON.stringify(JSON.parse(save), null, 2)],
    ];
    for (const [name, text] of files) {
      const { type, entry } = await probe(name, text);
      expect([type, entry]).withContext(text).toEqual([OURS, SIGNPOST_ENTRY]);
    }
  });

  it("give Signpost the saves of Tatham's Signpost", async () => {
    for (const lineEnd of ['\n', '\r\n']) {
      const { type, entry } = await probe('monday', tathamSave('Signpost', lineEnd));
      expect([type, entry]).toEqual([TATHAMS, SIGNPOST_ENTRY]);
    }
  });

  it('give a board to the editor and the family game', async () => {
    expect((await probe('mine.snakeboard', '3\n2 7\n')).entries.sort()).toEqual([
      'games.snakesignpost.BoardEditor.desktop',
      'games.snakesignpost.PlayTogether.desktop',
    ]);
  });

  it('claim no other file', async () => {
    const files = [
      ['settings.json', '{"version":1,"clock":true}'],
      ['sudoku.json', '{"version":1,"puzzle":"530070000600195000"}'],
      ['board.txt', '3\n2 7\n'],
      ['monday', tathamSave('Solo')],
      ['puzzle.sav', tathamSave('Solo')],
    ];
    for (const [name, text] of files)
      expect((await probe(name, text)).entries)
        .withContext(name)
        .toEqual([]);
  });

  it('have an installed icon, and a German name', async () => {
    const { words, icon } = await probe('game.signpost', RELEASED_SAVE, localeNamed('de_DE'));
    expect(words).toBe('Pfeilpfad-Spielstand');
    expect(listFolder(`${prefix}/share/icons/hicolor/scalable/apps`)).toContain(`${icon}.svg`);
  });

  it('open a save with its links when the entry is launched on it', async () => {
    const entry = Gio.DesktopAppInfo.new_from_filename(`${prefix}/share/applications/${SIGNPOST_ENTRY}`);
    const context = new Gio.AppLaunchContext();
    let pid: number;
    context.setenv('XDG_STATE_HOME', tempFolder());
    context.connect('launched', (_context, _entry, data) => {
      pid = data.recursiveUnpack().pid;
    });
    entry.launch([Gio.File.new_for_path(tempFile('my game.json', RELEASED_SAVE))], context);
    try {
      const board = await (await until('the program', () => Widget.ofProcess(pid))).find('Board');
      await untilMatch(() => board.description, /^1 of 8/);
    } finally {
      tool('sh', '-c', `kill -KILL ${pid}`);
    }
  });
});

describe('make uninstall', () => {
  it("takes its file types out of the databases, and leaves another program's in", () => {
    const prefix = tempFolder();
    inSource('make install PREFIX="$1"', prefix);
    writeFile(
      `${prefix}/share/mime/packages/other.xml`,
      '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info"><mime-type type="text/x-other"/></mime-info>',
    );
    writeFile(
      `${prefix}/share/applications/other.desktop`,
      '[Desktop Entry]\nType=Application\nName=Other\nExec=true %f\nMimeType=text/x-other;\n',
    );
    inSource('make uninstall PREFIX="$1"', prefix);
    expect(readText(`${prefix}/share/mime/types`)).toBe('text/x-other\n');
    expect(readText(`${prefix}/share/applications/mimeinfo.cache`)).toBe(
      '[MIME Cache]\ntext/x-other=other.desktop;\n',
    );
  });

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
    expect(tree(`${stage}/usr/share/mime`)).toEqual(['packages', 'packages/snake-signpost.xml']);
    await expectToWork(`${stage}/usr`);
  });
});
