import GLib from 'gi://GLib';
import { App } from '../../../e2e/support/app.ts';
import { projectPath, readText, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { click, drag, movePointer, press, type } from '../../../e2e/support/input.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { run, shell, tool } from '../../../e2e/support/program.ts';
import { expectToFit, Screenshot } from '../../../e2e/support/screen.ts';
import { boardFile, CLASSIC, CLEAN_EXIT, play, WIN } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const WORKSHOP = projectPath('bin/snake-board');
const WALL = '4\n5 1 6 1 7 1 8 1 9 1 10 1\n12 15';

/** Opens the editor, and returns the app with its own parts added. */
async function edit(path, options = {}) {
  const app = await App.open([WORKSHOP, 'edit', path], options);
  const board = await app.find('Board');
  /** The middle of a square of a board of side 3, given as `[column, row]` from the bottom left. */
  const point = ([column, row]) => {
    const cell = Math.min(board.extents.width, board.extents.height) / 3.3;
    return {
      x: Math.round(board.centre.x + (column - 1) * cell),
      y: Math.round(board.centre.y - (row - 1) * cell),
    };
  };
  return Object.assign(app, {
    board,
    point,
    says: (pattern) => untilMatch(() => app.window.labels, pattern),
    drag: (from, to) => drag([point(from), point(to)]),
  });
}

/** Prints with GTK's file printer, which writes into `folder`, and returns the PDF. The file is then removed. */
async function printToFile(editor, folder) {
  press('ctrl+p');
  await editor.dialog(/class set/);
  press('alt+p');
  const dialog = await until('the print dialog', () =>
    editor.dialogs.find((shown) => shown.is('active') && shown.name === 'Print'),
  );
  const printer = await dialog.find('Print to File');
  const print = await dialog.find('Print');
  // A key could still be on its way when the dialog closes, so both are clicks, which arrive in order.
  printer.click();
  await until('the printer to be chosen', () => print.is('sensitive'));
  print.click();
  await editor.dialog(/class set/);
  press('Escape');
  await editor.dialogsClosed();
  const path = `${folder}/output.pdf`;
  const pdf = await until('the whole PDF', () => readText(path).includes('%%EOF') && readText(path));
  GLib.unlink(path);
  return pdf;
}

describe('snake-board', () => {
  it('checks every file: faults fail, warnings do not', async () => {
    const { status, stdout, stderr } = await run([WORKSHOP, 'check', boardFile('3 5 5'), CLASSIC]);
    expect([status, stdout, stderr]).toEqual([
      1,
      `${CLASSIC}: ok\n`,
      jasmine.stringMatching(/board.txt:1:3: .* same square/),
    ]);
    const warned = await run([WORKSHOP, 'check', boardFile(WALL)]);
    expect([warned.status, warned.stderr]).toEqual([
      0,
      jasmine.stringMatching(/cannot be won.*\n.*:3:1: warning: .* 12 to 15\n$/),
    ]);
  });

  it('analyzes as a report, and as JSON even when dice cannot win', async () => {
    expect((await run([WORKSHOP, 'analyze', CLASSIC, '--finish', 'exact'])).stdout).toMatch(
      /Mean: +39\.225122 moves[^#]*#/,
    );
    const { status, stdout } = await run([WORKSHOP, 'analyze', boardFile(WALL), '--json']);
    const nothing = { shortest: null, shortestRolls: null, mean: null, sd: null, median: null, mode: null };
    expect([status, JSON.parse(stdout)]).toEqual([0, { winProbability: 0, ...nothing }]);
  });

  it('generates to a mean, or gives the nearest found', async () => {
    const made = await run(
      shell('"$1" generate --side 6 --mean 12 | "$1" analyze /dev/stdin --json', WORKSHOP),
    );
    expect(Math.abs(JSON.parse(made.stdout).mean - 12)).toBeLessThan(0.12);
    const failed = await run([WORKSHOP, 'generate', '--side', '2', '--mean', '9']);
    expect(failed).toEqual({
      status: 1,
      stdout: '',
      stderr: jasmine.stringMatching(/nearest mean found is 1\.59/),
    });
  });

  it('renders each look differently, classic unless told, and refuses any other', async () => {
    const sums = [];
    for (const flag of ['', '--look classic', '--look vintage', '--look night']) {
      const script = `"$1" render "$2" ${flag} -o look.png && cksum look.png`;
      sums.push((await run(shell(script, WORKSHOP, CLASSIC))).stdout);
    }
    expect(sums).not.toContain('');
    expect(sums.map((sum) => sums.indexOf(sum))).toEqual([0, 0, 2, 3]);
    const refused = await run([WORKSHOP, 'render', CLASSIC, '--look', 'neon', '-o', 'neon.png']);
    expect(refused.status).toBe(2);
    expect(refused.stderr).toMatch(/neon.*vintage/s);
  });

  it('renders with and without heat, and fails where it cannot write', async () => {
    const script = '"$1" render "$2" -o a.png && "$1" render "$2" --heat -o b.png && ! cmp -s a.png b.png';
    expect(await run(shell(script, WORKSHOP, CLASSIC))).toEqual(CLEAN_EXIT);
    expect((await run([WORKSHOP, 'render', CLASSIC, '-o', 'no/such.pdf'])).status).toBe(1);
  });
});

describe('The editor', () => {
  it('draws a board, saves it and plays it, where Quit closes only the game', async () => {
    const path = `${tempFolder()}/new.txt`;
    const editor = await edit(path);
    press('alt+c', 'ctrl+a');
    type('3\t3\t');
    press('alt+d');
    await editor.says(/Mean: 3 moves/);
    editor.drag([1, 0], [1, 2]);
    editor.drag([0, 2], [0, 0]);
    editor.drag([1, 2], [2, 2]);
    await editor.says(/Shortest game: 1 move/);
    press('ctrl+s');
    await editor.says(/^Saved as/);
    expect(readText(path)).toBe('3\n2 9\n7 1\n');
    press('F5');
    await until('the game to have the keys', () => !editor.window.is('active'));
    press('ctrl+q');
    await editor.dialogsClosed();
    press('ctrl+q');
    expect(await editor.ended()).toEqual(CLEAN_EXIT);
  });

  it('works by keyboard, explains a refusal, and asks before changes are lost', async () => {
    const path = boardFile('3 2 8');
    const editor = await edit(path);
    press('Return', 'Right', 'Return');
    await editor.says(/cannot end on square 2/);
    press('Delete', 'ctrl+z', 'ctrl+y', 'Left', 'Return', 'Up', 'Return');
    await editor.says('Placed the ladder from 1 to 6.');
    press('ctrl+q');
    await editor.dialog(/Save the changes/);
    press('Escape');
    await editor.dialogsClosed();
    expect(readText(path)).toBe('3 2 8');
    press('ctrl+q');
    await editor.dialog(/Save the changes/);
    press('Return');
    expect(await editor.ended()).toEqual(CLEAN_EXIT);
    expect(readText(path)).toBe('3\n1 6\n');
  });

  it('opens a file with faults, fits the screen, and removes them', async () => {
    const text = '5\n2 8\n2 9\nx 4\n3 99\n7 7';
    const path = boardFile(text);
    const editor = await edit(path);
    await editor.says(/Line 3, column 1: two snakes or ladders start/);
    await expectToFit(editor.window);
    expect((await editor.find('Play')).is('sensitive')).toBeFalse();
    press('ctrl+s');
    // Saving would lose the "x 4" that could not be read, so the editor asks where to save.
    await until('a file chooser', () =>
      editor.dialogs.some((dialog) => dialog.role === 'file chooser' && dialog.is('active')),
    );
    expect(readText(path)).toBe(text);
    press('Escape');
    await editor.dialogsClosed();
    press('ctrl+j');
    await editor.says(/^About \d/);
  });

  it('saves a side that is only typed, and drops later changes on Discard', async () => {
    const path = boardFile('5 2 24');
    const editor = await edit(path);
    press('alt+c', 'ctrl+a', '6', 'Tab', '6', 'ctrl+s');
    await editor.says(/^Saved as/);
    press('Up', 'ctrl+n');
    await editor.dialog(/Empty Board/);
    press('Return');
    (await (await editor.dialog(/Save the changes/)).find('Discard')).click();
    await editor.dialogsClosed();
    await editor.says('New board');
    expect(editor.board.description).toBe('Square 1 of 100');
    press('alt+c', 'Up', 'ctrl+q');
    (await (await editor.dialog(/Save the changes/)).find('Discard')).click();
    expect(await editor.ended()).toEqual(CLEAN_EXIT);
    expect(readText(path)).toBe('6\n2 24\n');
  });

  it('shades the squares by their visits while the heat map is on, and prints that to a file', async () => {
    const folder = tempFolder();
    writeFile(
      `${folder}/config/gtk-3.0/settings.ini`,
      '[Settings]\ngtk-enable-animations=false\ngtk-print-backends=file\n',
    );
    const env = { HOME: folder, XDG_CONFIG_HOME: `${folder}/config` };
    const editor = await edit(boardFile('3 2 8'), { env, cwd: folder });
    await editor.says(/^About \d/);
    const area = editor.board.extents;
    const plain = await Screenshot.still(area);
    press('ctrl+shift+h');
    await Screenshot.changed(area, plain);
    const shaded = await Screenshot.still(area);
    // No move ends at the ladder's foot, square 2, so it is paler than square 4, and that than the ladder's top.
    const [foot, middle, top] = [
      [1.35, 0],
      [2.35, 1],
      [1.35, 2],
    ].map((cell) => {
      const { x, y } = editor.point(cell);
      return shaded.pixel(x - area.x, y - area.y) & 0xff;
    });
    expect(foot).toBeGreaterThan(middle);
    expect(middle).toBeGreaterThan(top);

    const shadedPdf = await printToFile(editor, folder);

    press('ctrl+shift+h');
    await until('the plain board', () => new Screenshot(area).equals(plain));
    const plainPdf = await printToFile(editor, folder);
    // The squares' numbers need a font, and the heat map adds its key.
    for (const pdf of [plainPdf, shadedPdf]) expect(pdf).toMatch(/^%PDF-[\s\S]*\/FontFile/);
    expect(shadedPdf.length).toBeGreaterThan(plainPdf.length + 500);
  });

  it('adds, moves, puts back and removes jumps by clicks alone', async () => {
    const editor = await edit(boardFile('3'));
    /** Clicks a square, and then one of its buttons. */
    const choose = async (cell, button) => {
      click(editor.point(cell));
      (await editor.find(button)).click();
      await editor.find('Cancel');
    };
    await choose([1, 0], 'Draw Jump');
    click(editor.point([1, 2]));
    await editor.says('Placed the ladder from 2 to 8.');
    await choose([1, 2], 'Move End');
    (await editor.find('Cancel')).click();
    await editor.find('Play');
    await choose([1, 2], 'Move End');
    click(editor.point([0, 1]));
    await editor.says('Placed the ladder from 2 to 6.');
    click(editor.point([1, 0]));
    await editor.says('Square 2 of 9');
    (await editor.find('Remove Jump')).click();
    await editor.says('Removed the ladder from 2 to 6.');
    (await editor.find('Undo')).click();
    await editor.says('Undone.');
    click(editor.point([0, 1]), 3);
    await editor.says('Removed the ladder from 2 to 6.');
  });

  it('zooms by its buttons, its keys and the wheel', async () => {
    const editor = await edit(boardFile('40'));
    const [fit, { centre }] = [await editor.find('Fit to Window'), editor.board];
    /** Clicks a little to the right of the middle, and gives the square there. */
    const squareNearMiddle = async () => {
      const before = editor.board.description;
      click({ x: centre.x + 100, y: centre.y + 3 }, 3);
      return until(
        'the cursor to move',
        () => editor.board.description !== before && editor.board.description,
      );
    };
    const whole = await squareNearMiddle();
    movePointer({ x: centre.x - 200, y: centre.y - 200 });
    tool('xdotool', 'keydown', 'ctrl', 'click', '--repeat', 3, 4, 'keyup', 'ctrl');
    await until('a zoomed board', () => fit.is('sensitive'));
    expect(await squareNearMiddle()).not.toBe(whole);
    fit.click();
    await until('the whole board', () => !fit.is('sensitive'));
    expect(await squareNearMiddle()).toBe(whole);
    press('ctrl+plus');
    await until('a zoomed board', () => fit.is('sensitive'));
  });

  it('gives the figures of a group, tunes as one step, and generates for the group', async () => {
    const editor = await edit(CLASSIC);
    press('alt+l', '4', 'Tab');
    await editor.says('About 11 minutes');
    await editor.says('For 4 players, at 10 seconds a turn');
    press('ctrl+t');
    await editor.dialog(/Minutes/);
    press('9', 'Return');
    await editor.says(/^Moved \d ends?\. The (ladder|snake) from \d+ to \d+ now/);
    await editor.says('About 9 minutes');
    await editor.dialogsClosed();
    press('ctrl+z');
    await editor.says('About 11 minutes');
    press('ctrl+g');
    await editor.dialog(/Minutes/);
    press('1', '5', 'Return');
    await editor.says('About 15 minutes');
  });

  it('exports its plot, but not under a name of no known format', async () => {
    const path = boardFile('5 2 24');
    const [editor, folder] = [await edit(path), GLib.path_get_dirname(path)];
    await editor.says(/^About \d/);
    for (const name of ['a b.svg', 'a.doc']) {
      await editor.dialogsClosed();
      press('ctrl+shift+p');
      await editor.chooseFile(`${folder}/${name}`, 'Save');
      await editor.says(/^The plot is saved as .a b\.svg/);
    }
    await editor.dialog(/must end in \.png/);
    expect(readText(`${folder}/a b.svg`)).toContain('</svg>');
  });

  it('tells a square’s visits, and fits the screen in German with all its figures', async () => {
    const app = await App.open([WORKSHOP, 'edit', CLASSIC], { env: localeNamed('de_DE') });
    const board = await app.find('Spielbrett');
    press('ctrl+shift+h');
    await untilMatch(() => [board.description], /0,17 Besuche/);
    press('alt+l', '4', 'Tab');
    await untilMatch(() => [board.description], /0,67 Besuche/);
    await expectToFit(app.window);
  });

  it('writes the chosen sums into the game as one step', async () => {
    const editor = await edit(boardFile('3 2 7'));
    press('ctrl+u');
    await editor.dialog(/30 different sums/);
    type('7');
    press('Tab');
    type('0');
    await editor.dialog(/Type numbers from 1 to 100/);
    press('BackSpace', '8', 'Return');
    await editor.says(/^7 squares have new sums/);
    await untilMatch(() => [editor.board.description], /8 × 7/);
    await editor.dialogsClosed();
    press('ctrl+z');
    await until('no sums', () => !editor.board.description.includes('×'));
  });

  it('loads the histogram when the details are unfolded', async () => {
    const editor = await edit(CLASSIC);
    await editor.says('About 6 minutes');
    press('alt+d');
    await editor.says(/^Mean: 35\.8 moves/);
    await editor.find('Curve of game lengths');
  });
});

describe('Odds in the game', () => {
  it('are closed at first, then follow each move, and fit the screen', async () => {
    const game = await play('2');
    expect(game.window.labels.join()).not.toContain('Expected');
    press('alt+o');
    await game.says('Expected from here: 1.6 moves\nFewest from here: 1 move');
    await game.move('2', 2);
    await game.says(/^Expected from here: 1\.2 moves/);
    await game.says('1. Rolled 2, moved to 2');
    await expectToFit(game.window);
  });

  it('fit the screen beside the warning of a board that cannot be won', async () => {
    const game = await play(WALL);
    press('alt+o');
    await game.says(/^Expected from here: may never end/);
    await expectToFit(game.window);
  });

  it('rank a win by the die, but not one by a cheat key', async () => {
    const fair = await play('1');
    press('space');
    await fair.dialog(/faster than 0% of games/);
    fair.kill();
    const cheat = await play('1');
    press('1');
    expect((await cheat.dialog(WIN)).labels.join()).not.toContain('faster');
  });
});
