import { readText, tempFile, tempFolder, writeFile } from './support/files.ts';
import { press } from './support/input.ts';
import { run, shell, tool } from './support/program.ts';
import { openSignpost, SIGNPOST, SMALL, SMALL_PATH, savesIn, untilSaved, walk } from './support/signpost.ts';
import { until, untilMatch } from './support/wait.ts';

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

/** Makes a state folder that holds one save. */
function stateWith(text) {
  const state = tempFolder();
  writeFile(`${state}/signpost/old.json`, text);
  return state;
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
      const game = await openSignpost([SMALL]);
      walk(SMALL_PATH.slice(0, 2));
      await game.has('1 of 8');
      end(game);
      expect((await game.ended()).status).toBe(0);
      expect(savesIn(game.state).map((path) => JSON.parse(readText(path)).played)).toEqual([1]);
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

  it('comes back after Solve, so that Solve can still be undone', async () => {
    const state = stateWith(JSON.stringify(SAVE));
    const first = await openSignpost([], { state });
    press('ctrl+l');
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
    const item = await game.find('3×3 · 1 of 8 links · 12:34');
    await until('the game to come back', () => {
      if (item.is('showing')) item.click();
      return game.board.description.startsWith('1 of 8');
    });
    expect(savesIn(game.state).length).toBe(2);
  });
});

describe('A save that cannot be used', () => {
  const saves = {
    'cut short': JSON.stringify(SAVE).slice(0, 60),
    empty: '',
    newer: JSON.stringify({ ...SAVE, version: 2 }),
    'off the grid': JSON.stringify({ ...SAVE, moves: [{ kind: 'break', square: 9 }] }),
  };
  for (const [name, text] of Object.entries(saves)) {
    it(`is set aside whole when it is ${name}`, async () => {
      const game = await openSignpost([], { state: stateWith(text) });
      await game.says(/set aside/);
      await untilSaved(game.state, ({ puzzle }) => puzzle.startsWith('5x5'));
      expect(
        savesIn(game.state)
          .filter((path) => path.endsWith('.set-aside'))
          .map(readText),
      ).toEqual([text]);
    });
  }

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

  it('copy an ID, and paste it as a fresh game', async () => {
    const game = await openSignpost([], { state: stateWith(JSON.stringify(SAVE)) });
    await game.has('1 of 8');
    press('ctrl+c', 'ctrl+v');
    await game.has('0 of 8');
    expect((await untilSaved(game.state, ({ played }) => played === 0)).puzzle).toBe(SMALL);
  });
});

describe('signpost render', () => {
  for (const [format, mark] of Object.entries({ png: 'PNG', svg: '<svg', pdf: '%PDF' })) {
    it(`writes a ${format} with no display, and another for the solution`, async () => {
      const script =
        '"$1" render "$2" -o a.$3 && "$1" render "$2" --solution -o b.$3 && grep -qa "$4" a.$3 && test $(wc -c <b.$3) -gt $(wc -c <a.$3)';
      expect(await run(shell(script, SIGNPOST, SMALL, format, mark))).toEqual({
        status: 0,
        stdout: '',
        stderr: '',
      });
    });
  }

  it('reports a failed write, and an unknown format', async () => {
    const missing = await run([SIGNPOST, 'render', SMALL, '-o', 'no/such/folder.png']);
    expect([missing.status, missing.stderr]).toEqual([
      1,
      jasmine.stringMatching(/cannot write the file: No such/),
    ]);
    expect((await run([SIGNPOST, 'render', SMALL, '-o', 'a.gif'])).status).toBe(2);
  });
});
