import { tempFile } from '../../../e2e/support/files.ts';
import { movePointer, press } from '../../../e2e/support/input.ts';
import { expectToFit, SCREEN, Screenshot } from '../../../e2e/support/screen.ts';
import { CLASSIC, HELP, openSnake, play, SNAKE, WIN } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

/** Makes a move, and returns the picture of the board once it has changed and come to rest. */
async function pictureAfter(game, key) {
  const area = game.board.extents;
  const before = new Screenshot(area);
  press(key);
  await Screenshot.changed(area, before);
  return Screenshot.still(area);
}

/** The middle of the white that only `shot` shows, which is the pawn's rim if the others have it elsewhere. */
function pawnIn(shot, others) {
  const points = [...shot.pointsUnlike(...others)].filter(({ x, y }) => shot.pixel(x, y) === 0xffffff);
  expect(points.length).withContext('pixels of the pawn').toBeGreaterThan(5);
  /** The median along an axis, which stray pixels cannot pull. */
  const median = (axis) => points.map((point) => point[axis]).sort((a, b) => a - b)[points.length >> 1];
  return { x: median('x'), y: median('y') };
}

/** Presses each key, and returns where the pawn is drawn at the start and after each move. */
async function pawnPlaces(game, keys) {
  const shots = [await Screenshot.still(game.board.extents)];
  for (const key of keys) shots.push(await pictureAfter(game, key));
  return shots.map((shot) =>
    pawnIn(
      shot,
      shots.filter((other) => other !== shot),
    ),
  );
}

/** Turns the places of the pawn into `[column, row]`, given that the first two are squares 1 and 2. */
function cells([first, second, ...rest]) {
  const size = second.x - first.x;
  expect(size).withContext('pixels from square 1 rightwards to 2').toBeGreaterThan(20);
  return rest.map(({ x, y }) => [Math.round((x - first.x) / size) + 0, Math.round((first.y - y) / size) + 0]);
}

describe('the pawn is drawn', () => {
  it('off the board, then along the first row, and at the end of a ladder and of a snake', async () => {
    const [, ...places] = await pawnPlaces(await play('4 3 14 15 7'), '1111');
    expect(cells(places)).toEqual([
      [2, 3],
      [1, 1],
    ]);
  });

  it('large enough to find on the largest board', async () => {
    const places = await pawnPlaces(await play('100 1 5050 5051 9020'), '11');
    expect(places[2].y).toBeLessThan(places[1].y);
  });
});

describe('a move', () => {
  /** The different pictures that the board shows on the way to `final`, and its description at the first. */
  async function framesUntil(game, start, final) {
    const area = game.board.extents;
    const frames = [await Screenshot.changed(area, start)];
    const description = game.board.description;
    await until('the pawn to arrive', () => {
      const shot = new Screenshot(area);
      if (!shot.equals(frames.at(-1))) frames.push(shot);
      return shot.equals(final);
    });
    return { frames, description };
  }

  it('jumps with animations off; with them on it is told at once, moves, and ends the same', async () => {
    const plain = await play('5 4 22');
    const start = await Screenshot.still(plain.board.extents);
    press('4');
    const first = await Screenshot.changed(plain.board.extents, start);
    const final = await Screenshot.still(plain.board.extents);
    expect(first.equals(final)).withContext('the first frame is the last').toBeTrue();
    plain.kill();

    const animated = await play('5 4 22', { animations: true });
    await Screenshot.still(animated.board.extents);
    press('4');
    const { frames, description } = await framesUntil(animated, start, final);
    expect(description).toMatch(/^Square 22 of 25/);
    expect(frames.length).toBeGreaterThan(3);
  });
});

describe('the cursor', () => {
  it('walks with the arrow keys, is spoken, and leaves Space to Move', async () => {
    const game = await play('10 3 90');
    const area = game.board.extents;
    const plain = await Screenshot.still(area);
    press('Up', 'Right', 'Right');
    await untilMatch(() => game.board.description, /^Off the board\. Cursor on 3, ladder 3 → 90/);
    await game.says(/3 → 90/);
    await Screenshot.changed(area, plain);
    press('Escape');
    await untilMatch(() => game.board.description, /^Off the board$/);
    expect((await Screenshot.still(area)).equals(plain)).toBeTrue();
    press('Left', 'space');
    await untilMatch(() => game.board.description, /^Square \d+ of 100$/);
  });

  it('follows the pointer, and goes when it leaves', async () => {
    const game = await play('3 5 9');
    const { x, y, width, height } = game.board.extents;
    movePointer({ x: x + Math.round(width * 0.55), y: y + (height >> 1) });
    await untilMatch(() => game.board.description, /ladder 5 → 9/);
    movePointer({ x: 0, y: 0 });
    await untilMatch(() => game.board.description, /^Off the board$/);
  });
});

describe('on a 1024×600 screen', () => {
  it('the window, Help and the win dialog fit', async () => {
    expect(SCREEN).toEqual({ x: 0, y: 0, width: 1024, height: 600 });
    const game = await play('100 1 10000');
    await expectToFit(game.window);
    press('F1');
    await expectToFit(await game.dialog(HELP));
    press('Escape');
    await game.dialogsClosed();
    press('1');
    await expectToFit(await game.dialog(WIN));
  });

  it('the dialog for a file full of faults fits', async () => {
    const game = await openSnake([SNAKE, CLASSIC]);
    press('ctrl+o');
    await game.chooseFile(tempFile(`${'long-name-'.repeat(8)}.txt`, `10 ${`${'W'.repeat(99)} `.repeat(40)}`));
    await expectToFit(await game.dialog(/WWW/));
  });

  it('the board scales with the window', async () => {
    const game = await play('4');
    /** The pixels from square 1 to square 2. */
    const squareSize = async () => {
      const [, first, second] = await pawnPlaces(game, '11');
      return second.x - first.x;
    };
    const large = await squareSize();
    await game.move('ctrl+r', 0);
    const { width, height } = game.board.extents;
    game.resize(width, height - 120);
    await until('the board to shrink', () => game.board.extents.height < height);
    expect(await squareSize()).toBeLessThan(large - 5);
  });
});
