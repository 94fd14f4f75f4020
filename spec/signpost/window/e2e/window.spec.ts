import { readText, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { press } from '../../../e2e/support/input.ts';
import { tool } from '../../../e2e/support/program.ts';
import { expectToFit, SCREEN, Screenshot } from '../../../e2e/support/screen.ts';
import { openSignpost, SMALL, SMALL_PATH, untilSaved, walk } from '../../../e2e/support/signpost.ts';
import { until } from '../../../e2e/support/wait.ts';

const SETTINGS = {
  version: 1,
  clock: true,
  clashMarks: true,
  size: null,
  maximized: false,
  offerLesson: false,
};

/** Tells whether a window shows the time played. */
const showsClock = ({ window }) => window.labels.some((text) => /^\d+:\d\d$/.test(text));

/** Tells whether a window shows the lesson's button. */
const offersLesson = ({ window }) => window.descendants.some(({ name }) => name === 'Learn to Play');

describe("Signpost's settings", () => {
  it("come back at the next start, with the window's size", async () => {
    const env = { XDG_CONFIG_HOME: tempFolder() };
    const first = await openSignpost([SMALL], { env });
    expect(showsClock(first)).toBeTrue();
    press('ctrl+shift+t', 'ctrl+shift+m');
    first.resize(700, 480);
    await until('a narrower window', () => first.window.extents.width <= 700);
    const { width, height } = first.window.extents;
    press('ctrl+q');
    await until('the end', () => !first.running);
    expect(JSON.parse(readText(`${env.XDG_CONFIG_HOME}/signpost/settings.json`))).toEqual(
      jasmine.objectContaining({ version: 1, clock: false, clashMarks: false }),
    );
    const second = await openSignpost([SMALL], { env });
    expect(second.window.extents).toEqual(jasmine.objectContaining({ width, height }));
    expect(showsClock(second)).toBeFalse();
  });

  it('never make the window larger than the screen', async () => {
    const config = tempFolder();
    writeFile(
      `${config}/signpost/settings.json`,
      JSON.stringify({ ...SETTINGS, size: { width: 3000, height: 2000 } }),
    );
    const { window } = await openSignpost([SMALL], { env: { XDG_CONFIG_HOME: config } });
    await expectToFit(window);
    // The window manager alone would stretch it from edge to edge.
    expect(window.extents.width).toBeLessThan(SCREEN.width - 20);
  });
});

describe("Signpost's window", () => {
  it('offers the lesson until a game has been played', async () => {
    const env = { XDG_CONFIG_HOME: tempFolder() };
    const first = await openSignpost([SMALL], { env });
    expect(offersLesson(first)).toBeTrue();
    walk(SMALL_PATH.slice(0, 2));
    await untilSaved(first.state, ({ links }) => links === 1);
    first.kill();
    expect(offersLesson(await openSignpost([SMALL], { env }))).toBeFalse();
  });

  it('keeps the board in place through a check, a checkpoint and a win that names all the help', async () => {
    const game = await openSignpost([SMALL]);
    const { extents } = game.board;
    press('c', 'ctrl+k');
    await game.says(/No link is wrong/);
    expect(game.board.extents).toEqual(extents);
    await game.solve();
    await game.has('8 of 8');
    press('u');
    await game.has('0 of 8');
    for (const [index, to] of SMALL_PATH.slice(1).entries()) game.drag(SMALL_PATH[index], to);
    await game.says(/Help taken: 1 check, 1 look at the solution\.$/);
    expect(game.board.extents).toEqual(extents);
  });

  it('asks before Solve, where Return says no', async () => {
    const game = await openSignpost([SMALL]);
    press('ctrl+shift+a');
    await game.dialog(/Show the solution/);
    press('Return');
    await game.dialogsClosed();
    walk(SMALL_PATH.slice(0, 2));
    await game.has('1 of 8');
  });

  it('passes keys typed straight after a shortcut to its dialog', async () => {
    const game = await openSignpost([SMALL]);
    tool('xdotool', 'key', '--delay', '0', 'ctrl+n', '6', 'Tab', '4', 'Return');
    await game.has('\\d+ of 23');
  });

  it('rules a link out with the Pencil button, and labels the rows while it names one', async () => {
    const game = await openSignpost([SMALL]);
    const { x, y } = game.point([3, 1]);
    const margin = { x: x - 105, y: y - 15, width: 26, height: 30 };
    const before = await Screenshot.still(margin);
    (await game.find('Pencil')).click();
    await game.says(/^Pencil in hand/);
    game.drag([1, 1], [1, 2]);
    await game.says(/^Ruled out the link from row 1/);
    await game.has('0 of 8');
    await Screenshot.changed(margin, before);
  });

  it('has no Zoom, Pencil or Checkpoint button on a small easy board', async () => {
    const tools = ({ window }) =>
      window.descendants.filter(({ name }) => /^(Zoom .*|Pencil|Checkpoint)$/.test(name));
    const game = await openSignpost([]);
    expect(tools(game).length).toBe(0);
    press('p');
    await until('the Pencil and Checkpoint buttons', () => tools(game).length === 2);
  });

  it('gives Help a title', async () => {
    const game = await openSignpost([SMALL]);
    press('F1');
    await game.dialog(/How to play/);
    expect(tool('xdotool', 'getactivewindow', 'getwindowname')).toContain('How to play – Signpost');
  });
});
