import { listFolder, projectPath, readText, tempFile, tempFolder } from '../../../e2e/support/files.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { pdfPageCount, pdfPageSize, pdfText } from '../../../e2e/support/pdf.ts';
import { run, shell, tool } from '../../../e2e/support/program.ts';

const WORKSHOP = projectPath('bin/snake-board');
const CLASSIC = projectPath('data/boards/classic.txt');
const SMALL = tempFile('small.txt', '4 3 9 14 5');
const LONG_LABEL =
  'Name three animals that live in the sea, and say what each of them likes to eat for breakfast';

/** Renders into a folder of its own, and adds the `file` and the names of what was `written` to the outcome. */
async function render(args, name = 'out.pdf', env = {}) {
  const folder = tempFolder();
  const file = `${folder}/${name}`;
  const outcome = await run([WORKSHOP, 'render', ...args, '-o', file], { env });
  return { ...outcome, file, written: listFolder(folder) };
}

/** A page's text, on one line. Poppler may drop the spaces in a sum, so none are kept there. */
function words(file, page) {
  return pdfText(file, page)
    .replace(/\s+/g, ' ')
    .replace(/ ?([×=]) ?/g, '$1');
}

/** The products on a page, such as `7×8`, sorted. */
function productsOn(file, page) {
  return words(file, page)
    .match(/\d+×\d+/g)
    .sort();
}

/** The width and height of a PNG, from its header. */
async function pngSize(file) {
  const { stdout } = await run(shell('od -An -j16 -N8 -tu4 --endian=big "$1"', file));
  return stdout.trim().split(/\s+/).map(Number);
}

/** What a refusal looks like: nothing is written. */
function refusal(status, pattern) {
  return jasmine.objectContaining({ status, stderr: jasmine.stringMatching(pattern), written: [] });
}

/** Writes a game file with some keys. */
function gameFile(keys) {
  return tempFile(
    'game.snakegame',
    JSON.stringify({ format: 'snake-game', version: 1, columns: 6, rows: 5, ...keys }),
  );
}

describe('The sheet of a game file', () => {
  it('has its title, words and finish, with the answers only on the key', async () => {
    const squares = { 7: { text: 'Moo?', answer: 'A cow' } };
    const { file } = await render([gameFile({ title: 'Farm', squares, rules: { finish: 'exact' } })]);
    expect(words(file, 1)).toMatch(/^Farm .*Moo\?.*Stay where you are/);
    expect(words(file, 1)).not.toContain('cow');
    expect(words(file, 2)).toMatch(/^Answers: Farm .*Moo\? A cow/);
  });

  it('has the teacher’s rules in place of its own', async () => {
    const text = words((await render([gameFile({ printedRules: '<b>Youngest begins' })])).file);
    expect([text.includes('<b>Youngest begins'), text.includes('Who wins')]).toEqual([true, false]);
  });

  it('refuses rules that would be too small to read', async () => {
    expect(await render([gameFile({ printedRules: 'Go!\n'.repeat(200) })])).toEqual(
      refusal(1, /rules are too long/),
    );
  });

  it('lies on its side for a wide board, and has the game’s dice in its kit', async () => {
    const { file } = await render([gameFile({ columns: 12, rows: 4, rules: { dice: [3] } }), '--kit']);
    expect(pdfPageSize(file)).toEqual({ width: 842, height: 595 });
    expect(words(file, 2)).toContain('The spinner');
    expect(words(file, 2)).not.toContain('glue');
  });

  it('holds no more of a picture than its square can show', async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="6"/></svg>';
    const keys = { squares: { 2: { picture: 'dot' } }, pictures: { dot: `data:image/svg+xml,${svg}` } };
    const widths = [];
    for (const side of [3, 12]) {
      const { file } = await render([gameFile({ ...keys, columns: side, rows: side })]);
      widths.push(Number(/image +(\d+)/.exec(tool('pdfimages', '-list', file))[1]));
    }
    expect(widths).toEqual([512, 160]);
  });

  it('is a bare picture of the board’s own shape, and a poster one sheet wide if that is tall', async () => {
    const tall = gameFile({ columns: 3, rows: 12 });
    expect(await pngSize((await render([tall], 'out.png')).file)).toEqual([505, 1600]);
    const { stderr, file } = await render([tall, '--poster', '1x2']);
    expect([stderr, pdfPageCount(file)]).toEqual(['', 2]);
  });
});

describe('A board sheet', () => {
  it('is A4, with the name of the game, Start and Finish, the rules and the name of the file', async () => {
    const { status, stderr, file } = await render([CLASSIC]);
    expect([status, stderr, pdfPageCount(file)]).toEqual([0, '', 1]);
    expect(pdfPageSize(file)).toEqual({ width: 595, height: 842 });
    for (const text of [
      'Snakes and Ladders',
      'Finish!',
      'Up the ladder',
      'do not need the exact',
      'classic.txt',
    ])
      expect(words(file)).toContain(text);
  });

  it('takes any paper, and turns for a wide board only one that has a name', async () => {
    const wide = tempFile(
      'wide.snakegame',
      '{"format": "snake-game", "version": 1, "columns": 12, "rows": 4}',
    );
    const sizeOn = async (paper) => pdfPageSize((await render([wide, '--paper', paper])).file);
    expect(await sizeOn('legal')).toEqual({ width: 1008, height: 612 });
    expect(await sizeOn('6x9in')).toEqual({ width: 432, height: 648 });
  });

  it('says what has no room on small paper', async () => {
    for (const [args, reason] of [
      [['a7'], 'the squares are too small to read: use A4 paper'],
      [['7x7cm'], 'the rules would be too small to read'],
      [['a6', '--kit'], 'at least 140 mm each way'],
    ]) {
      const { status, stderr, written } = await render([CLASSIC, '--paper', ...args]);
      expect([status, written, stderr]).toEqual([1, [], jasmine.stringContaining(reason)]);
    }
  });

  it('has the paper, the title as typed and the finish rule that were asked for', async () => {
    const exact = await render([SMALL, '--paper', 'a3', '--finish', 'exact', '--title', '<b>& Zoë']);
    expect(pdfPageSize(exact.file)).toEqual({ width: 842, height: 1191 });
    expect(words(exact.file)).toMatch(/^<b>& Zoë .*Stay where you are/);
    const bounce = await render([SMALL, '--paper', 'letter', '--finish', 'bounce', '--ink', 'line']);
    expect(pdfPageSize(bounce.file)).toEqual({ width: 612, height: 792 });
    expect(words(bounce.file)).toContain('count the rest backwards');
  });

  it('speaks German', async () => {
    const { file } = await render([SMALL, '--kit', '--sums', 'plus'], 'out.pdf', localeNamed('de_DE'));
    expect(words(file)).toMatch(/Wer gewinnt\?.*Lösungen: .*Der Würfel/);
  });

  it('shades by the finish rule', async () => {
    const sums = [];
    for (const finish of ['pass', 'bounce']) {
      const { file } = await render([SMALL, '--heat', '--finish', finish], 'out.png');
      sums.push(tool('cksum', file).split(' ')[0]);
    }
    expect(sums[0]).not.toBe(sums[1]);
  });

  it('is a PNG only if a title or a paper is asked for', async () => {
    expect(await pngSize((await render([SMALL, '--ink', 'line'], 'out.png')).file)).toEqual([1600, 1600]);
    expect(await pngSize((await render([SMALL, '--title', 'T'], 'out.png')).file)).toEqual([1654, 2339]);
  });

  it('prints labels as typed, from the file that is named or else from the one beside the board', async () => {
    const labels = tempFile('words.csv', '\ufeffsquare;text\r\n2;<b>& Zoë\r\n16;Ωμέγα\r\n');
    const text = words((await render([SMALL, '--labels', labels])).file);
    expect([text.includes('<b>& Zoë'), text.includes('Ωμέγα')]).toEqual([true, true]);
    const board = labels.replace('words.csv', 'b.txt');
    tool('cp', SMALL, board);
    tool('cp', labels, labels.replace('words', 'b.labels'));
    expect(words((await render([board])).file)).toContain('Ωμέγα');
    const replaced = words((await render([board, '--labels', tempFile('other.txt', 'owl')])).file);
    expect([replaced.includes('owl'), replaced.includes('Ωμέγα')]).toEqual([true, false]);
  });

  it('names a label that is off the board, and the smallest board of a set', async () => {
    const labels = tempFile('words.csv', '17,owl\n');
    expect(await render([CLASSIC, SMALL, '--labels', labels])).toEqual(
      refusal(1, /words\.csv:1:1: .*'owl' is for square 17.*\n.*the smallest is small\.txt\n$/),
    );
  });

  it('names a label that is too long to read, with advice that works', async () => {
    const labels = tempFile('words.csv', `7,"${LONG_LABEL}"\n`);
    const refused = await render([CLASSIC, '--labels', labels]);
    expect(refused).toEqual(refusal(1, /classic\.txt: the label of square 7, 'Name three.*use A3 paper\n$/));
    expect((await render([CLASSIC, '--labels', labels, '--paper', 'a3'])).status).toBe(0);
  });

  it('counts the long labels past the first ten', async () => {
    const labels = tempFile('words.txt', `${LONG_LABEL.replace(',', '')}\n`.repeat(25));
    expect(await render([CLASSIC, '--labels', labels])).toEqual(refusal(1, /^(.*\n){10}.*15 more faults\n$/));
  });

  it('gives each board of a set its own sums, then their true answers, then one kit', async () => {
    const { stderr, file } = await render([SMALL, SMALL, '--sums', 'times', '--seed', '7', '--kit']);
    expect([stderr, pdfPageCount(file)]).toEqual(['', 5]);
    expect(productsOn(file, 1)).not.toEqual(productsOn(file, 2));
    for (const page of [1, 2]) {
      expect(productsOn(file, page + 2)).toEqual(productsOn(file, page));
      for (const each of [page, page + 2]) expect(words(file, each)).toContain(`seed ${6 + page}`);
      const lines = [...words(file, page + 2).matchAll(/(\d+)×(\d+)=(\d+)/g)];
      expect(lines.map(([, first, second, product]) => first * second - product)).toEqual(Array(16).fill(0));
    }
    expect(words(file, 5)).toMatch(/The counters.*The die.*glue/);
  });

  it('says the seed that it chose, which makes the same sums again', async () => {
    const first = await render([SMALL, '--sums', 'minus']);
    const [, seed] = first.stderr.match(/^snake-board: --seed (\d+) makes these sums again\n$/);
    const again = await render([SMALL, '--sums', 'minus', '--seed', seed]);
    expect(pdfText(again.file)).toBe(pdfText(first.file));
  });

  it('says nothing of the sums if their picture cannot be written', async () => {
    expect(await render([SMALL, '--sums', 'plus'], 'missing/out.png')).toEqual(
      refusal(1, /^[^\n]*cannot write the file[^\n]*\n$/),
    );
  });

  it('puts sums only on the squares that have no label', async () => {
    const { file } = await render([
      SMALL,
      '--sums',
      'times',
      '--labels',
      tempFile('words.txt', 'cat\ndog\n'),
    ]);
    expect(words(file, 1)).toContain('dog');
    expect([1, 2].map((page) => productsOn(file, page).length)).toEqual([14, 14]);
  });

  it('says that a picture has no answer key', async () => {
    const { status, stderr, written } = await render([SMALL, '--sums', 'plus', '--seed', '1'], 'out.svg');
    expect([status, stderr, written]).toEqual([0, jasmine.stringMatching(/key is left out/), ['out.svg']]);
  });

  it('spreads over a poster, and a long key over several pages', async () => {
    const board = tempFile('wide.txt', '20');
    const { file } = await render([board, '--poster', '3x2', '--sums', 'plus']);
    expect(words(file, 6)).toContain('Row 2 of 2, column 3 of 3');
    expect([pdfPageCount(file), words(file).match(/=/g).length]).toEqual([8, 400]);
  });

  for (const [grid, pages] of Object.entries({ '1x3': 1, '6x1': 2, '2x5': 4, '2x2': 4, '6x6': 36 })) {
    it(`uses ${pages} of the sheets of a ${grid} poster, since more would be nearly blank`, async () => {
      expect(pdfPageCount((await render([SMALL, '--poster', grid])).file)).toBe(pages);
    });
  }

  it('refuses sums and counters that would be too small', async () => {
    expect(await render([tempFile('large.txt', '40'), '--sums', 'plus', '--kit'])).toEqual(
      refusal(
        1,
        /large\.txt: .*too small for sums: use a 2x2 poster\n.*too small for counters: use a 2x2 poster\n$/,
      ),
    );
  });

  it('names every bad board of a set', async () => {
    expect(await render([tempFile('bad.txt', '4 x'), SMALL, 'missing.txt'])).toEqual(
      refusal(1, /bad\.txt:1:3: .*\n.*missing\.txt: /),
    );
  });

  it('never replaces a board or the labels', async () => {
    const board = tempFile('board.pdf', '4');
    for (const args of [[board], ['--labels', board]]) {
      const { status, stderr } = await run([WORKSHOP, 'render', SMALL, ...args, '-o', board]);
      expect([status, stderr, readText(board)]).toEqual([1, jasmine.stringMatching(/would replace/), '4']);
    }
  });

  for (const [args, name, cause] of [
    [[SMALL], 'out.png', /several boards .* only a PDF/],
    [['--kit'], 'out.svg', /--kit needs several pages/],
    [['--poster', '2x2'], 'out.png', /--poster needs several pages/],
    [['--poster', '1x1'], 'out.pdf', /two or more in all/],
    [['--poster', '7x2'], 'out.pdf', /at most 6 each way/],
    [['--title', 'x'.repeat(121)], 'out.pdf', /at most 120 characters/],
    [['--seed', '1'], 'out.pdf', /--seed needs --sums/],
    [['--ink', 'line', '--look', 'night'], 'out.pdf', /--look does not go with --ink line/],
    [['--finish', 'exact'], 'out.png', /--finish changes nothing/],
  ]) {
    it(`refuses arguments with the cause: ${cause.source}`, async () => {
      expect(await render([SMALL, ...args], name)).toEqual(refusal(2, cause));
    });
  }
});
