import GLib from 'gi://GLib';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { squareShape } from '../../../../src/snake/board/core/board.ts';
import { rollDie } from '../../../../src/snake/board/core/pawn.ts';
import { boxOf, layOut } from '../../../../src/snake/board/view/layout.ts';
import { App } from '../../../e2e/support/app.ts';
import { listFolder, projectPath, readText, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { click, drag, hold, press, release, repeats } from '../../../e2e/support/input.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { boardFile, CLASSIC, CLEAN_EXIT } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

/** Runs `snake-board play` on a state folder, and returns the app with ways to wait for the game. */
async function open(args, state = tempFolder(), { env = {}, animations = false } = {}) {
  const argv = [projectPath('bin/snake-board'), 'play', ...args];
  const app = await App.open(argv, { env: { XDG_STATE_HOME: state, ...env }, animations });
  /** Reads every player's square from the board's description. */
  const squares = async () =>
    [...(await app.find('Board')).description.matchAll(/square (\d+)/g)].map(([, square]) => Number(square));
  return Object.assign(app, {
    at: (...wanted) => until(`pawns on ${wanted}`, squares, (found) => String(found) === String(wanted)),
    says: (pattern) => untilMatch(() => app.window.labels, pattern),
  });
}

/** Starts a game for some names on an empty board of side 10, as the remembered table. Robots are the computer. */
async function seat(names, { counting = false, ...options } = {}) {
  const state = tempFolder();
  const players = names.map((name, pawn) => ({ name, pawn, computer: name === 'Robot' }));
  const board = { side: 10, jumps: [] };
  const table = { board, boardName: 'empty', players, finish: 'pass', sixAgain: false, counting };
  writeFile(`${state}/snake/family-table.json`, JSON.stringify({ version: 1, table }));
  const game = await open(['--seed', '1'], state, options);
  press('Return');
  await until('the game to start', () =>
    game.window.descendants.some(({ name }) => name === 'Die' || name === 'Würfel'),
  );
  return game;
}

/** Gives the first rolls of the seed 1. */
function seededRolls() {
  const dice = seededRandom(1);
  return Array.from({ length: 4 }, () => rollDie(dice));
}

/** Finds the middle of a square of a board of side 10 on the screen. */
async function middleOf(game, square) {
  const { extents } = await game.find('Board');
  const { x, y, width } = boxOf(layOut(squareShape(10), extents).grid, square);
  return { x: Math.round(extents.x + x + width / 2), y: Math.round(extents.y + y + width / 2) };
}

/** Clicks a square of a board of side 10. */
async function clickSquare(game, square) {
  click(await middleOf(game, square));
}

describe('a family game', () => {
  it('for three is killed, resumed and won, then played on and played again', async () => {
    const state = tempFolder();
    const first = await open([boardFile('4  2 9  6 3'), '--players', '3'], state);
    await first.says('Your turn, Ball');
    press('2', '6', '5', '1');
    await first.at(10, 3, 5);
    first.kill();

    const game = await open([], state);
    await game.says(/^Continue your game on board.txt\? Ball: square 10/);
    press('Return');
    await game.at(10, 3, 5);
    await game.says('Your turn, Heart');
    press('1', '2', '6');
    const won = await game.dialog(/^Ball wins!$/);
    expect(won.labels).toEqual(jasmine.arrayContaining(['★ 1 win', '1st place', 'Square 7', 'Square 4']));
    (await won.find('Play On')).click();
    await game.dialogsClosed();
    press('1', '6', '2', '3');
    const over = await game.dialog(/^3rd place$/);
    expect(over.labels.filter((label) => /^(Ball|Heart|Star)$/.test(label))).toEqual([
      'Ball',
      'Star',
      'Heart',
    ]);
    press('alt+m');
    await game.at(0, 0, 0);
    await game.says('Your turn, Heart');
    await game.says('★ 1 win');
    await game.dialogsClosed();
    press('ctrl+q');
    expect(await game.ended()).toEqual(CLEAN_EXIT);
  });

  it('rolls for each quick Space and for a click on the die, and once for a held key', async () => {
    const [a, b, c, d] = seededRolls();
    const game = await open([boardFile('10'), '--players', '3', '--seed', '1']);
    press('space', 'space');
    await game.at(a, b, 0);
    (await game.find('Die')).click();
    await game.at(a, b, c);
    hold('space');
    await repeats();
    release('space');
    press('5');
    await game.at(a + d, b + 5, c);
    hold('2');
    await repeats();
    release('2');
    press('2');
    await game.at(a + d + 2, b + 5, c + 2);
  });

  it('lets the computer play by itself, and gives a real roll to the next person', async () => {
    const [a, b] = seededRolls();
    const game = await seat(['Ann', 'Robot', '<b>Ben</b>'], { animations: true });
    press('7', '6');
    await game.at(6, a, 0);
    await game.says('Your turn, <b>Ben</b>');
    press('4', '1', '5');
    await game.at(7, a + b, 9);
  });

  it('takes back a winning roll from the dialog, which leftover keys do not answer', async () => {
    const game = await open([boardFile('3  6 9'), '--players', '2']);
    press('4', '6');
    await game.dialog(/^Heart wins!$/);
    press('5', 'space', 'Return', 'ctrl+z');
    await game.at(4, 0);
    await game.dialogsClosed();
    await game.says('Your turn, Heart');
    expect((await game.find('Take Back')).is('sensitive')).toBeFalse();
  });

  it('is counted out by mouse and by keyboard, with a gentle correction', async () => {
    const game = await seat(['Ann', 'Ben'], { counting: true });
    press('3');
    await game.says('Ann rolled 3. Move your pawn 3 squares!');
    await clickSquare(game, 5);
    await game.says(/too far. Hop to 1/);
    await clickSquare(game, 1);
    await game.at(1, 0);
    await clickSquare(game, 3);
    await game.says('Your turn, Ben');
    press('4', 'space');
    await game.at(3, 1);
    press('Next');
    await game.at(3, 2);
    press('Right', 'Right', 'Return');
    await game.at(3, 4);
    await game.says('Your turn, Ann');
  });

  it('is counted out by dragging the pawn, which goes back if it is dropped too far', async () => {
    const game = await seat(['Ann', 'Ben'], { counting: true });
    const [one, two, four, seven] = await Promise.all([1, 2, 4, 7].map((square) => middleOf(game, square)));
    press('4');
    await game.says(/Move your pawn 4/);
    drag([one, seven]);
    await game.says(/too far. Hop to 2/);
    drag([one, two]);
    await game.at(2, 0);
    drag([two, four]);
    await game.at(4, 0);
  });

  it('goes back to the set-up, where digits and arrows are for typing, and is offered there', async () => {
    const game = await open([boardFile('10'), '--players', '2']);
    press('4', 'ctrl+n');
    const resume = await game.find('Continue');
    press('alt+p', '5');
    resume.click();
    await game.at(4, 0);
    press('F1');
    await game.dialog(/^Taking turns$/);
    press('2');
    await game.at(4, 2);
  });

  it('says the label that a pawn lands on, hides the labels, and keeps them in the save', async () => {
    const [state, board] = [tempFolder(), boardFile('4  2 9')];
    const labelFile = writeFile(board.replace(/txt$/, 'labels.csv'), '2,foot\n9,<b>& Zoë\n3,hidden\n10,old');
    const first = await open([board, '--players', '2'], state);
    press('2');
    await first.says('<b>& Zoë');
    press('space', 'ctrl+b', '3');
    await first.says('Heart rolled 3 and moved to 3.');
    expect(first.window.labels).not.toContain('hidden');
    first.kill();

    writeFile(labelFile, '10;new');
    const game = await open([], state);
    press('Return');
    await game.at(9, 3);
    press('1');
    await game.says('old');
  });

  it('checks a typed sum without rolling, takes Page Up for Wrong, and saves the answers', async () => {
    const board = boardFile('3');
    writeFile(board.replace(/txt$/, 'labels.csv'), 'square,text,answer\n3,6 × 7,42\n4,=Zoë,');
    const game = await open([board, '--players', '2']);
    press('3', '4', '0', 'BackSpace', '1', 'Return');
    await game.says('Not 41, but 42.');
    press('space', '4', 'Page_Up', '6');
    const won = await game.dialog(/ wins!$/);
    (await won.find('Save as CSV…')).click();
    const path = `${tempFolder()}/answers.csv`;
    await game.chooseFile(path, 'Save');
    await until('the file', () => GLib.file_test(path, GLib.FileTest.EXISTS));
    expect(readText(path)).toMatch(/,3,"6 × 7","42","41","wrong"\n.*,4,"'=Zoë","","","wrong"\n$/);
  });

  it('keeps the labels of a copy of a shipped board through the set-up, and fits them on a small screen', async () => {
    const board = boardFile(readText(CLASSIC));
    writeFile(board.replace(/txt$/, 'labels.csv'), `38,${'Wort '.repeat(40)}`);
    const game = await open([board], tempFolder(), { env: localeNamed('de_DE') });
    press('Return');
    await game.find('Würfel');
    press('1');
    await game.says(/^Wort Wort/);
    await expectToFit(game.window);
  });

  it('says the label of the square under the cursor', async () => {
    const board = boardFile('4  2 9');
    writeFile(board.replace(/txt$/, 'labels.csv'), '2,foot');
    const game = await open([board, '--players', '2']);
    await game.says('Your turn, Ball');
    press('Up', 'Right');
    await game.says(/^Cursor on 2, foot, ladder/);
    expect((await game.find('Board')).description).toContain('Cursor on 2, foot');
  });

  it('plays a game file by its rules, under its title', async () => {
    const squares = { 5: { text: 'Moo?', action: 'miss' } };
    const file = {
      format: 'snake-game',
      version: 1,
      title: 'Farm',
      columns: 6,
      rows: 5,
      squares,
      rules: { dice: [6, 6], bump: true },
    };
    const game = await open([writeFile(`${tempFolder()}/farm.snakegame`, JSON.stringify(file))]);
    press('Return');
    await game.says('Your turn, Ball');
    await game.says('Farm');
    press('2');
    await game.says(/^The first die shows 2/);
    expect((await game.find('Die')).description).toBe('2, Not rolled yet');
    press('3');
    await game.says('Moo?');
    press('space', '1', '4', 'space');
    await game.says(/Bump! Ball goes back to the start. Ball sits this turn out/);
    await game.at(0, 5);
  });

  it('fits a small screen with six long names, in German', async () => {
    const names = [...'ABCDEF'].map((letter) => letter.padEnd(40, 'W'));
    const game = await seat(names, { env: localeNamed('de_DE') });
    press(...'6'.repeat(97));
    const dialog = await game.dialog(/^1\. Platz$/);
    await expectToFit(game.window);
    await expectToFit(dialog);
  });
});

describe('saved family games', () => {
  it('are all listed, to be deleted or continued', async () => {
    const state = tempFolder();
    const first = await open([boardFile('10'), '--players', '2'], state);
    for (const roll of [3, 4, 5]) {
      press(String(roll));
      await first.at(roll, 0);
      press('ctrl+n');
      (await first.find('Start')).click();
      await first.at(0, 0);
    }
    press('ctrl+shift+o');
    const list = await first.dialog(/Last played on \d/);
    await expectToFit(list);
    press('Down', 'Delete');
    (await (await first.dialog(/^Delete your game on board.txt/)).find('Delete')).click();
    await until('two games', () => listFolder(`${state}/snake/family-games`).length === 2);
    await first.dialog(/Ball: square 5/);
    press('Return');
    await first.at(3, 0);
  });

  it('are tried again on quitting, with a question if that fails', async () => {
    const state = tempFolder();
    const obstacle = writeFile(`${state}/snake/family-games`, '');
    const game = await open([boardFile('10'), '--players', '2'], state);
    press('4');
    await game.says(/not being saved/);
    press('ctrl+q');
    await game.dialog(/Quit without saving/);
    press('Escape');
    await game.dialogsClosed();
    GLib.unlink(obstacle);
    press('ctrl+q');
    expect(await game.ended()).toEqual(CLEAN_EXIT);
    expect(JSON.parse(readText(`${obstacle}/${listFolder(obstacle)[0]}`)).rolls).toEqual([[4]]);
  });
});
