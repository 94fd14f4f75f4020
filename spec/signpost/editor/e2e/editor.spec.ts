import { App } from '../../../e2e/support/app.ts';
import { listFolder, readText, tempFile, tempFolder } from '../../../e2e/support/files.ts';
import { click, drag, press, type, useLayout } from '../../../e2e/support/input.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { run } from '../../../e2e/support/program.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { openSignpost, SIGNPOST, SMALL, SMALL_PATH, savesIn, walk } from '../../../e2e/support/signpost.ts';
import { CLEAN_EXIT } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const MEDIUM = '6x6:1edfefgc32deeeae19bfhgedaceb14habfdggacbha36a';
const [SIGKILL, SIGTERM] = [9, 15];

/** Opens the editor, with `shows` to wait for the board's description and `use` to click buttons. */
async function edit(args, options = {}) {
  const editor = await openSignpost(['edit', ...args], options);
  const use = async (...names) => {
    for (const name of names)
      (
        await until(name, () =>
          editor.window.descendants.find((part) => part.name === name && part.role !== 'label'),
        )
      ).click();
  };
  return Object.assign(editor, {
    use,
    shows: (pattern) => untilMatch(() => editor.board.description, pattern),
  });
}

/** Saves to the editor's own file, and gives the puzzle's ID as a command reads it. */
async function savedId(editor, path) {
  press('ctrl+s');
  await editor.says(/^Saved as/);
  return (await run([SIGNPOST, 'fix', path])).stdout.trim();
}

const blankFile = () => tempFile('grid.txt', '? ? ?\n'.repeat(3));

describe("Signpost's editor", () => {
  it('takes a 6×6 in one key for each arrow and digit, and gives its level', async () => {
    const path = `${tempFolder()}/new.txt`;
    const editor = await edit([path]);
    await editor.shows(/^No solution yet: 36 squares have no arrow/);
    await expectToFit(editor.window);
    type(MEDIUM.slice(4, -3).replace(/[a-h]/g, (letter) => 'wedcxzaq'['abcdefgh'.indexOf(letter)]));
    press('s');
    await editor.shows(/^One solution: Medium, score \d+/);
    expect(await savedId(editor, path)).toBe(MEDIUM);
  });

  it('reads the keys by their places on a French keyboard', async () => {
    useLayout('fr');
    const editor = await edit([]);
    press(11, 38, 'Left');
    await editor.shows(/column 1: given 2, arrow west/);
  });

  it('takes a puzzle by mouse alone', async () => {
    const path = blankFile();
    const editor = await edit([path]);
    await editor.use(
      '1',
      'arrow east',
      'arrow south-east',
      'arrow south-west',
      'arrow north-east',
      'arrow west',
      '6',
    );
    for (const [from, to] of [
      [
        [2, 3],
        [3, 2],
      ],
      [
        [3, 1],
        [3, 2],
      ],
      [
        [3, 2],
        [3, 1],
      ],
    ])
      drag([editor.point(from), editor.point(to)]);
    click(editor.point([3, 3]));
    await editor.use('goal');
    await editor.shows(/^One solution/);
    expect(await savedId(editor, path)).toBe(SMALL);
  });

  it('draws by mouse and by keys on one grid, and completes the path', async () => {
    const path = blankFile();
    const editor = await edit([path]);
    await editor.use('Draw a Path');
    for (const square of SMALL_PATH.slice(0, 3)) click(editor.point(square));
    press('a', 'Return', 'Up', 'Right', 'Return');
    await editor.shows(/^No solution yet: 5 squares.*5 on the path/);
    await editor.use('Complete the Path');
    await editor.shows(/^(One solution|Several solutions)/);
    await savedId(editor, path);
    expect(readText(path)).toContain('# path: r1c1 r1c3 r2c2 r2c1 r1c2 ');
  });

  it('makes a puzzle unique and sets its level, each as one step', async () => {
    const editor = await edit([MEDIUM.replace(/32|19|14/g, '')]);
    await editor.shows(/^Several solutions: two of them differ on \d+ squares/);
    await editor.use('Make Unique');
    const unique = await editor.shows(/^One solution: .* givens/);
    press('F9');
    await editor.find('Easy');
    press('Return');
    await editor.shows(/^One solution: Easy/);
    press('ctrl+z');
    await editor.shows(unique);
    press('ctrl+z');
    await editor.shows(/^Several solutions/);
    press('q', 'Left');
    await editor.shows(/^No solution: .*leaves the board.*at fault/);
    press('F8');
    await editor.says(/^Givens cannot mend/);
  });

  it('stops a long tool on Escape', async () => {
    const editor = await edit([tempFile('large.txt', `${'? '.repeat(40)}\n`.repeat(40))]);
    press('F7', 'Escape');
    await editor.says('Nothing changed.');
    await editor.shows(/^No solution yet: 1600 /);
  });

  it('plays a test that leaves no save and no record, and prints', async () => {
    const data = tempFolder();
    const editor = await edit([SMALL], { env: { XDG_DATA_HOME: data } });
    press('F5');
    const trial = await editor.dialog(/Test Play/);
    walk(SMALL_PATH);
    await untilMatch(() => trial.labels, /^Solved!/);
    press('ctrl+w');
    await editor.dialogsClosed();
    press('ctrl+p');
    await editor.dialog(/^Print$/);
    press('ctrl+q');
    expect(await editor.ended()).toEqual(CLEAN_EXIT);
    expect([savesIn(editor.state), listFolder(data)]).toEqual([[], []]);
  });

  it('warns of several solutions when the puzzle is copied, played or printed', async () => {
    const editor = await edit([MEDIUM.replace(/32|19|14/g, '')]);
    await editor.shows(/^Several solutions/);
    press('ctrl+c');
    await editor.says(/clipboard\. This puzzle has several/);
    for (const [key, title] of [
      ['F5', /Test Play/],
      ['ctrl+p', /^Print$/],
    ]) {
      press(key);
      const dialog = await editor.dialog(title);
      await untilMatch(() => dialog.labels, /This puzzle has several solutions/);
      press('Escape');
      await editor.dialogsClosed();
    }
  });

  it('never saves unasked over a file that holds more', async () => {
    const text = `${SMALL}\n${MEDIUM}\n`;
    const [path, other] = [tempFile('two.txt', text), `${tempFolder()}/one.txt`];
    const editor = await edit([path]);
    press('x', 'ctrl+s');
    await editor.chooseFile(other, 'Save');
    await editor.says(/^Saved as/);
    expect([readText(path), readText(other).slice(0, 2)]).toEqual([text, '1s']);
  });

  it('offers the work again after a kill, locks and all', async () => {
    const first = await edit([]);
    press('7', 'l');
    const { state } = first;
    await until('a draft', () =>
      listFolder(`${state}/signpost/drafts`).some(
        (name) => /\.json$/.test(name) && readText(`${state}/signpost/drafts/${name}`).includes('locked'),
      ),
    );
    first.signal(SIGKILL);
    await until('its end', () => !first.running);
    const second = await edit([], { state });
    await second.use('Recover');
    await second.shows(/given 7, locked/);
    press('ctrl+q');
    await second.dialog(/Save the changes/);
  });

  it('has a change on the disk by the time that it shows', async () => {
    const first = await edit([]);
    press('7');
    await first.shows(/given 7/);
    first.signal(SIGKILL);
    await until('its end', () => !first.running);
    const second = await edit([], { state: first.state });
    await second.use('Recover');
    await second.shows(/given 7/);
  });

  it('opens from the game, leaves it alone, and keeps the last key when a signal ends both', async () => {
    const game = await openSignpost([SMALL]);
    walk(SMALL_PATH.slice(0, 2));
    press('F10');
    (await game.find('Make a Puzzle')).click();
    const window = await game.find('Signpost Editor');
    await until('the editor to have the keys', () => window.is('active'));
    const board = await window.find('Board');
    press('c');
    await untilMatch(() => board.description, /row 1, column 2/);
    await game.has(1);
    game.signal(SIGTERM);
    expect(await game.ended()).toEqual(CLEAN_EXIT);
    const editor = await edit([], { state: game.state });
    press('ctrl+shift+r');
    await editor.shows(/column 1: arrow south-east/);
  });

  it('fits the screen in German, with its list of keys', async () => {
    const editor = await App.open([SIGNPOST, 'edit', MEDIUM], { env: localeNamed('de_DE') });
    await expectToFit(editor.window);
    press('F1');
    await expectToFit(await editor.dialog(/Tastenkürzel/));
  });

  it('refuses a malformed puzzle without a window', async () => {
    const { status, stderr } = await run([SIGNPOST, 'edit', '3x3:1cz']);
    expect([status, stderr]).toEqual([1, jasmine.stringContaining('square 2')]);
  });
});
