import { projectPath, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { run, shell } from '../../../e2e/support/program.ts';
import { SNAKE } from '../../../e2e/support/snake.ts';

const WORKSHOP = projectPath('bin/snake-board');

/** Writes a game file of 20 squares with some more keys. */
function gameWith(keys) {
  return JSON.stringify({ format: 'snake-game', version: 1, columns: 5, rows: 4, ...keys });
}

/** Makes the `data:` URI of a drawing. */
function drawing(content) {
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${content}</svg>`)}`;
}

/** Runs a command in a folder with these files. */
async function on(files, ...argv) {
  const cwd = tempFolder();
  for (const [name, contents] of Object.entries(files)) writeFile(`${cwd}/${name}`, contents);
  const { status, stdout, stderr } = await run(argv, { cwd });
  return [status, stdout, ...stderr.split('\n').slice(0, -1)];
}

describe('A game file', () => {
  const large = gameWith({ title: 'Käfer', pictures: { a: drawing(`<!--${'a'.repeat(2 ** 20)}-->`) } });

  it('is read in UTF-16 from a pipe, past the limit of a board file', async () => {
    const argv = shell('iconv -f UTF-8 -t UTF-16 g | "$1" check /dev/stdin', WORKSHOP);
    expect(await on({ g: large }, ...argv)).toEqual([0, '/dev/stdin: ok\n']);
  });

  it('is refused by snake in one line, whatever its name and size', async () => {
    const line = 'snake: g.txt: this is a game file, not a board file; play it with snake-board play';
    for (const game of [gameWith({}), large])
      expect(await on({ 'g.txt': game }, SNAKE, 'g.txt')).toEqual([1, '', line]);
  });

  it('is refused for pictures that are damaged or need another file', async () => {
    const pictures = {
      a: 'data:image/png;base64,iVBORw0KGgo=',
      b: drawing('<image href="b.png"/>'),
      c: 'data:image/png,',
    };
    expect(await on({ g: gameWith({ pictures }) }, WORKSHOP, 'check', 'g')).toEqual([
      1,
      '',
      jasmine.stringMatching(/g:1:\d+: pictures.a: the picture is damaged$/),
      jasmine.stringMatching(/pictures.b: the picture refers to another file or address$/),
      jasmine.stringMatching(/pictures.c: this is not a PNG/),
    ]);
  });
});

describe('snake-board check', () => {
  it('warns of text where a jump starts, in a game file or beside a board', async () => {
    const g = gameWith({ jumps: [[2, 9]], squares: { 2: { text: 'cat' }, 9: { text: 'dog' } } });
    const files = { g, 'b.txt': '5\n2 9', 'b.labels.csv': '2,cat' };
    expect(await on(files, WORKSHOP, 'check', 'g', 'b.txt')).toEqual([
      0,
      'g: ok\nb.txt: ok\n',
      jasmine.stringMatching(/g:1:84: warning: a snake or ladder starts on square 2,/),
      jasmine.stringMatching(/b.txt:2:1: warning: a snake or ladder starts on square 2,/),
    ]);
  });

  it('warns of faulty words beside a board, and goes on', async () => {
    expect(await on({ 'b.txt': '5', 'b.labels.csv': '26,cat' }, WORKSHOP, 'check', 'b.txt')).toEqual([
      0,
      'b.txt: ok\n',
      jasmine.stringMatching(/warning: .*b.labels.csv.*Line 1.*square 26/),
    ]);
  });
});
