import GLib from 'gi://GLib';
import { listFolder, readText, tempFile, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { press } from '../../../e2e/support/input.ts';
import { Program, run, tool } from '../../../e2e/support/program.ts';
import {
  openSignpost,
  SIGNPOST,
  SMALL,
  SMALL_PATH,
  savesIn,
  untilSaved,
  walk,
} from '../../../e2e/support/signpost.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const SIGTERM = 15;
const SAVE = {
  version: 1,
  puzzle: SMALL,
  level: null,
  seconds: 754,
  hints: 2,
  links: 1,
  played: 1,
  moves: [{ kind: 'link', from: 6, to: 8 }],
};
const TATHAM =
  'SAVEFILE:1:x\nGAME    :8:Signpost\nCPARAMS :3:3x3\nDESC    :12:1cdfbg6fcg9a\nNSTATES :1:3\nSTATEPOS:1:2\nMOVE    :8:L0,0-2,0\nMOVE    :8:L2,0-1,1\n';

const PRINT_CLIPBOARD = `
  imports.gi.versions.Gtk = imports.gi.versions.Gdk = '3.0';
  const { Gtk, Gdk } = imports.gi;
  Gtk.init(null);
  print(Gtk.Clipboard.get_default(Gdk.Display.get_default()).wait_for_text());`;
const OWN_CLIPBOARD = `
  imports.gi.versions.Gtk = imports.gi.versions.Gdk = '3.0';
  const { Gtk, Gdk } = imports.gi;
  Gtk.init(null);
  Gtk.Clipboard.get_default(Gdk.Display.get_default()).set_text(ARGV[0], -1);
  print('ready');
  Gtk.main();`;

/** Makes a state folder that holds one save. */
function stateWith(text) {
  const state = tempFolder();
  writeFile(`${state}/signpost/old.json`, text);
  return state;
}

/** Waits for the menu to offer `SAVE`, with its date and level. */
function findRecent(game) {
  const label = /^\d{4}-\d\d-\d\d · 3×3 Ungraded · 1 of 8 links · 12:34$/;
  return until('the saved game', () => game.window.descendants.find(({ name }) => label.test(name)));
}

describe('A game', () => {
  it('comes back after SIGKILL with its links, history and clock', async () => {
    const state = stateWith(JSON.stringify(SAVE));
    const first = await openSignpost([], { state });
    await first.has('1 of 8');
    press('Right', 'Right');
    walk(SMALL_PATH.slice(1, 4));
    press('ctrl+z');
    await untilSaved(state, ({ moves, played }) => moves.length === 3 && played === 2);
    first.kill();
    const second = await openSignpost([], { state });
    await second.has('2 of 8');
    await second.says(/^12:[3-5]\d$/);
    press('ctrl+y');
    await second.has('[3-8] of 8');
  });

  for (const [name, end] of [
    ['SIGTERM', (game) => game.signal(SIGTERM)],
    ['Quit', () => press('ctrl+q')],
  ]) {
    it(`is saved at once on ${name}`, async () => {
      // A tick of the clock starts no autosave, so only a save at the end can hold the later time.
      const game = await openSignpost([SMALL]);
      walk(SMALL_PATH.slice(0, 2));
      const { seconds } = await untilSaved(game.state, ({ played }) => played === 1);
      const shown = async () => Number((await game.says(/^0:\d\d$/)).slice(2));
      const later = await until('the clock to move on', shown, (time) => time > seconds);
      end(game);
      expect((await game.ended()).status).toBe(0);
      const saves = savesIn(game.state).map((path) => JSON.parse(readText(path)));
      expect(saves.map(({ played }) => played)).toEqual([1]);
      expect(saves[0].seconds).toBeGreaterThanOrEqual(later);
    });
  }

  it('survives in both windows that resumed it', async () => {
    const state = stateWith(JSON.stringify(SAVE));
    const first = await openSignpost([], { state });
    const second = await openSignpost([], { state });
    press('ctrl+r');
    await second.has('0 of 8');
    press('ctrl+q');
    await second.ended();
    await until('the first window to have the keys', () => first.window.is('active'));
    press('ctrl+z', 'ctrl+q');
    await first.ended();
    expect(
      savesIn(state)
        .map((path) => JSON.parse(readText(path)).played)
        .sort(),
    ).toEqual([0, 2]);
  });

  it('comes back as it was played, though an idle window on it closes later', async () => {
    const state = stateWith(JSON.stringify(SAVE));
    const idle = await openSignpost([], { state });
    const busy = await openSignpost([], { state });
    press('ctrl+r', 'ctrl+q');
    await busy.ended();
    idle.signal(SIGTERM);
    await idle.ended();
    expect(savesIn(state).map((path) => JSON.parse(readText(path)).played)).toEqual([2]);
  });

  it('comes back though an idle window on another puzzle closes later', async () => {
    const idle = await openSignpost(['2x2:1cfc4a']);
    const busy = await openSignpost([SMALL], { state: idle.state });
    walk(SMALL_PATH.slice(0, 2));
    press('ctrl+q');
    await busy.ended();
    idle.signal(SIGTERM);
    await idle.ended();
    await (await openSignpost([], { state: idle.state })).has('1 of 8');
  });

  it('comes back beside a file whose name is not UTF-8', async () => {
    const state = stateWith(JSON.stringify(SAVE));
    tool('bash', '-c', `touch "$0"/signpost/$'caf\\xe9.txt'`, state);
    await (await openSignpost([], { state })).has('1 of 8');
    tool('bash', '-c', 'rm "$0"/signpost/*.txt', state);
  });

  it('stays in the menu after ten untouched games, which do not pile up', async () => {
    const state = stateWith(JSON.stringify(SAVE));
    for (let index = 0; index < 10; index++)
      writeFile(
        `${state}/signpost/${index}.json`,
        JSON.stringify({ ...SAVE, moves: [], played: 0, links: 0 }),
      );
    const game = await openSignpost(['2x2:1cfc4a'], { state });
    await until('three untouched games and the played one', () => savesIn(state).length === 4);
    press('F10');
    (await game.find('Recent Games')).click();
    await findRecent(game);
  });

  it('comes back after Solve, so that Solve can still be undone', async () => {
    const state = stateWith(JSON.stringify(SAVE));
    const first = await openSignpost([], { state });
    await first.solve();
    await untilSaved(state, ({ links }) => links === 8);
    first.kill();
    const second = await openSignpost([], { state });
    press('ctrl+z');
    await second.has('1 of 8');
  });

  it('is offered in the menu after another puzzle is opened', async () => {
    const game = await openSignpost(['2x2:1cfc4a'], { state: stateWith(JSON.stringify(SAVE)) });
    press('F10');
    (await game.find('Recent Games')).click();
    const item = await findRecent(game);
    await until('the game to come back', () => {
      if (item.is('showing')) item.click();
      return game.board.description.startsWith('1 of 8');
    });
    expect(savesIn(game.state).length).toBe(2);
  });
});

describe('Old saves', () => {
  it('can all be resumed if unfinished, on further pages of the menu', async () => {
    const state = tempFolder();
    for (let age = 0; age < 22; age++) {
      const path = writeFile(`${state}/signpost/${age}.json`, JSON.stringify({ ...SAVE, seconds: age * 60 }));
      tool('touch', '-d', `@${1e9 - age}`, path);
    }
    const game = await openSignpost(['2x2:1cfc4a'], { state });
    press('F10');
    await game.find('Recent Games');
    press('Escape', 'F10');
    for (const name of ['Recent Games', 'Older Games (11–20)', 'Older Games (21–22)'])
      (await game.find(name)).click();
    (
      await game.find(
        `${GLib.DateTime.new_from_unix_local(1e9 - 21).format('%F')} · 3×3 Ungraded · 1 of 8 links · 21:00`,
      )
    ).click();
    await game.says(/^21:0\d$/);
  });

  it('are removed beyond the latest ten, but only if won or untouched', async () => {
    const path = [6, 8, 4, 3, 7, 5, 1, 0, 2];
    const moves = path.slice(1).map((to, index) => ({ kind: 'link', from: path[index], to }));
    const won = { ...SAVE, moves, played: 8, links: 8 };
    const newestFirst = [
      ...Array.from({ length: 10 }, (_, index) => [`recent${index}`, won]),
      ['won', won],
      ['unfinished', SAVE],
      ['untouched', { ...SAVE, moves: [], played: 0, links: 0 }],
      ['undone', { ...SAVE, played: 0, links: 0 }],
      ['revealed', { ...won, moves: [{ kind: 'solve', solution: path }], played: 1 }],
    ];
    const state = tempFolder();
    newestFirst.forEach(([name, save], age) => {
      tool(
        'touch',
        '-d',
        `@${1e9 - age}`,
        writeFile(`${state}/signpost/old-${name}.json`, JSON.stringify(save)),
      );
    });
    const game = await openSignpost([SMALL], { state });
    press('F10');
    await game.find('Recent Games');
    const left = listFolder(`${state}/signpost`);
    expect(newestFirst.map(([name]) => name).filter((name) => !left.includes(`old-${name}.json`))).toEqual([
      'won',
      'untouched',
    ]);
  });
});

describe('The choices of New Game', () => {
  it('are read from new-game.json, and written back in the same format', async () => {
    const [config, text] = [
      tempFolder(),
      '{"version":1,"width":4,"height":3,"level":"tricky","freeEnds":true}\n',
    ];
    const path = writeFile(`${config}/signpost/new-game.json`, text);
    const game = await openSignpost([], { env: { XDG_CONFIG_HOME: config } });
    await game.has('\\d+ of 11');
    press('ctrl+n');
    await game.dialog(/Width/);
    press('5', 'Return');
    await game.has('\\d+ of 14');
    expect(readText(path)).toBe(text.replace('4', '5'));
  });
});

describe('A save that cannot be used', () => {
  it('is set aside whole, with a notice, and a new game starts', async () => {
    const text = JSON.stringify(SAVE).slice(0, 60);
    const game = await openSignpost([], { state: stateWith(text) });
    await game.says(/set aside/);
    await untilSaved(game.state, ({ puzzle }) => puzzle.startsWith('5x5'));
    expect(
      savesIn(game.state)
        .filter((path) => path.endsWith('.set-aside'))
        .map(readText),
    ).toEqual([text]);
  });

  it('is left in place when it is newer', async () => {
    const text = JSON.stringify({ ...SAVE, version: 3 });
    const game = await openSignpost([], { state: stateWith(text) });
    await game.says(/from a newer version\). It is left as it is/);
    expect(
      savesIn(game.state)
        .filter((path) => path.endsWith('.json'))
        .map(readText),
    ).toContain(text);
  });

  it('that cannot be written is asked about on quitting', async () => {
    const game = await openSignpost([SMALL], { state: tempFile('not-a-folder', '') });
    walk(SMALL_PATH.slice(0, 2));
    await game.has('1 of 8');
    press('ctrl+q');
    await game.dialog(/Quit without saving/);
    press('alt+q');
    expect((await game.ended()).status).toBe(0);
  });

  it('gets one warning when it cannot be written, and play goes on', async () => {
    const game = await openSignpost([SMALL], { state: tempFile('not-a-folder', '') });
    const warning = await game.says(/not being saved/);
    walk(SMALL_PATH);
    await game.says('Solved!');
    expect(warning.match(/not being saved/g).length).toBe(1);
  });
});

describe('Files and the clipboard', () => {
  it("open Tatham's save with its history, never write to it, and change nothing on a failure", async () => {
    const [game, theirs] = [await openSignpost(['2x2:1cfc4a']), tempFile('game.sav', TATHAM)];
    press('ctrl+o');
    await game.chooseFile(theirs);
    await game.has('1 of 8');
    await game.dialogsClosed();
    press('ctrl+y', 'ctrl+o');
    await game.chooseFile(tempFile('bad.txt', '3x3:1cdfbg6fcz9a'));
    await game.dialog(/column 14: square 8 is 'z'/);
    press('Escape');
    await game.dialogsClosed();
    await game.has('2 of 8');
    expect(readText(theirs)).toBe(TATHAM);
  });

  it("say that links may differ when Tatham's save shows a number twice", async () => {
    const text =
      'SAVEFILE:1:x\nGAME:8:Signpost\nCPARAMS:3:5x1\nDESC:8:1ccc2g5a\nNSTATES:1:2\nSTATEPOS:1:2\nMOVE:8:L0,0-1,0\n';
    const game = await openSignpost([tempFile('game.sav', text)]);
    await game.says(/links may differ/);
  });

  it('save a copy that the commands can read', async () => {
    const [game, path] = [await openSignpost([SMALL]), `${tempFolder()}/mine.json`];
    press('ctrl+s');
    await game.chooseFile(path, 'Save');
    await game.says(/Saved as 'mine.json'/);
    expect((await run([SIGNPOST, 'solve', path])).stdout).toBe('unique\t1 5 2 4 3 6 8 7 9\n');
  });

  it('end a drag when a pasted puzzle replaces the one under it', async () => {
    const game = await openSignpost([SMALL]);
    const [from, off] = [game.point([1, 1]), game.point([0, 1])];
    press('ctrl+c');
    tool('xdotool', 'mousemove', from.x, from.y, 'mousedown', 1, 'key', 'ctrl+v');
    await until('the pasted game', () => savesIn(game.state).length === 2);
    walk(SMALL_PATH.slice(0, 2));
    await game.has('1 of 8');
    tool('xdotool', 'mousemove', off.x, off.y, 'mouseup', 1);
    press('Down');
    await untilMatch(() => game.board.description, /^1 of 8 links; row 2/);
  });

  it('say how many puzzles of a list were left out, until another game starts', async () => {
    const game = await openSignpost([tempFile('three.txt', `# week 1\n${SMALL}\n\n${SMALL}\n${SMALL}\n`)]);
    await game.says('Only the first puzzle was opened; 2 more were left out.');
    press('ctrl+o');
    await game.chooseFile(tempFile('two.txt', `2x2:1cfc4a\n${SMALL}\n`));
    await game.says('Only the first puzzle was opened; 1 more was left out.');
    await game.dialogsClosed();
    press('ctrl+c', 'ctrl+v');
    await until('the notice to go', () => !game.window.labels.join().includes('left out'));
  });

  const pastes = [
    ['a link in a sentence', `Try https://example.org/signpost?id=${encodeURIComponent(SMALL)}.`, '0 of 8'],
    ['a save in a code fence', `So far:\n\`\`\`\n${TATHAM}\`\`\`\n`, '1 of 8'],
  ];
  for (const [name, text, links] of pastes) {
    it(`paste ${name} from another program`, async () => {
      const game = await openSignpost(['2x2:1cfc4a']);
      const owner = new Program(['gjs', '-c', OWN_CLIPBOARD, text]);
      try {
        await until('the text on the clipboard', () => owner.output.stdout.includes('ready'));
        press('ctrl+v');
        await game.has(links);
        await untilSaved(game.state, ({ puzzle }) => puzzle === SMALL);
      } finally {
        owner.kill();
      }
    });
  }

  const copies = [
    ['ID', 'ctrl+c', /game ID is on/, /^3x3:1cdfbg6fcg9a$/],
    ['link', 'ctrl+shift+l', /link to this puzzle/, /^https:.*signpost\.html#3x3:1cdfbg6fcg9a$/],
    ['grid', 'ctrl+shift+g', /grid is on/, /^ *1e +se +sw\n/i],
  ];
  for (const [name, key, news, text] of copies) {
    it(`copy the ${name} for other programs, and take it back`, async () => {
      const game = await openSignpost([], { state: stateWith(JSON.stringify(SAVE)) });
      press(key);
      await game.says(news);
      expect(tool('gjs', '-c', PRINT_CLIPBOARD)).toMatch(text);
      press('ctrl+v');
      await game.has('0 of 8');
      expect((await untilSaved(game.state, ({ played }) => played === 0)).puzzle).toBe(SMALL);
    });
  }
});
