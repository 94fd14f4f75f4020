import { App } from '../../../e2e/support/app.ts';
import { listFolder, projectPath } from '../../../e2e/support/files.ts';
import { press } from '../../../e2e/support/input.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { run } from '../../../e2e/support/program.ts';
import { contains, expectToFit, SCREEN, Screenshot } from '../../../e2e/support/screen.ts';
import { CLASSIC, play, SNAKE } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const WORKSHOP = projectPath('bin/snake-board');
const FOLDER = projectPath('data/boards');

/** Opens the dialog of Open Board, and gives the gallery's cards. */
async function openGallery(app, name = 'Boards') {
  press('ctrl+o');
  const chooser = await until('the chooser', () => app.dialogs.find((dialog) => dialog.is('active')));
  const gallery = await until('the gallery', () =>
    chooser.descendants.find((widget) => widget.name === name && widget.role !== 'label'),
  );
  return gallery.children;
}

/** Gives a small box in the middle of a card's picture. */
function middleOf(card) {
  const { x, y } = card.descendants.find(({ role }) => role === 'drawing area').centre;
  return { x: x - 30, y: y - 30, width: 60, height: 60 };
}

describe('A shipped board', () => {
  for (const name of listFolder(FOLDER)) {
    it(`${name} is legal, sure to be won and free of warnings`, async () => {
      const checked = await run([WORKSHOP, 'check', `${FOLDER}/${name}`]);
      expect(checked).toEqual({ status: 0, stdout: `${FOLDER}/${name}: ok\n`, stderr: '' });
    });
  }
});

describe('The gallery of Open Board', () => {
  it('describes every shipped board, the shortest first, and opens the one clicked', async () => {
    const game = await play('3');
    const cards = await openGallery(game);
    expect(cards.length).toBe(listFolder(FOLDER).length);
    const moves = cards.map(({ name }) => Number(name.match(/(\d+) moves/)[1]));
    expect(moves).toEqual([...moves].sort((first, second) => first - second));
    expect(cards[5].name).toBe('Classic, 10×10 · 36 moves, about 6 minutes');
    expect(cards[2].description).toMatch(/^No snakes/);
    await expectToFit(game.dialogs[0]);
    cards[1].click();
    await game.dialogsClosed();
    press('1');
    await untilMatch(() => game.board.description, 'Square 1 of 36');
  });

  it('works by keyboard, and a selected card keeps its picture', async () => {
    const game = await play('3');
    const cards = await openGallery(game);
    const [first, last] = [middleOf(cards[4]), middleOf(cards[8])];
    await until(
      'the last picture',
      () => !new Screenshot(last).equals(new Screenshot({ ...last, x: last.x + 1 })),
    );
    const before = await Screenshot.still(first);
    press('alt+b', 'Right', 'Down');
    await until('the card to have the keyboard', () => cards[4].is('focused'));
    expect((await Screenshot.still(first)).equals(before)).toBeTrue();
    press('Return');
    await game.dialogsClosed();
    press('1');
    await untilMatch(() => game.board.description, 'Square 1 of 81');
  });

  it('lets a path be typed while a card has the keyboard', async () => {
    const game = await play('3');
    const cards = await openGallery(game);
    press('alt+b');
    await until('the first card to have the keyboard', () => cards[0].is('focused'));
    await game.chooseFile(CLASSIC);
    await game.dialogsClosed();
    press('2');
    await untilMatch(() => game.board.description, 'Square 2 of 100');
  });

  it('fits the screen in German', async () => {
    const app = await App.open([SNAKE, CLASSIC], { env: localeNamed('de_DE') });
    const cards = await openGallery(app, 'Bretter');
    expect(cards[0].name).toBe('Erste Schritte, 5×5 · 7 Züge, etwa 1 Minute');
    // The path bar of a folder takes some of the gallery's height.
    press('alt+Home');
    await until('the path bar', () =>
      app.dialogs[0].descendants.some(({ role }) => role === 'toggle button'),
    );
    // The list of files may scroll, so only the gallery is held to fitting.
    const [chooser] = app.dialogs;
    expect(contains(SCREEN, chooser.extents)).toBeTrue();
    await expectToFit(
      chooser.descendants.find((pane) => pane.role === 'scroll pane' && pane.labels.includes('Klassisch')),
    );
  });
});
