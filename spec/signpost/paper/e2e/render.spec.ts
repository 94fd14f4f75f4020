import { listFolder, tempFile, tempFolder } from '../../../e2e/support/files.ts';
import { codesIn, pdfPageCount, pdfPageSize, pdfText } from '../../../e2e/support/pdf.ts';
import { run, shell } from '../../../e2e/support/program.ts';
import { SIGNPOST, SMALL } from '../../../e2e/support/signpost.ts';

const TINY = '2x2:1cfc4a';
const AMBIGUOUS = '4x4:1cfegecdabegebca16a';
const UNSOLVABLE = '3x1:1cg3a';

/** Renders a text to a file of this name, and gives the result with the file's `path` and the `folder`'s contents. */
async function render(text, name, ...options) {
  const folder = tempFolder();
  const path = `${folder}/${name}`;
  const result = await run([SIGNPOST, 'render', tempFile('in.txt', text), '-o', path, ...options]);
  return { ...result, path, folder: listFolder(folder) };
}

/** The words on a page, sorted. */
const wordsOn = (path, page = 1) => pdfText(path, page).trim().split(/\s+/).sort().join(' ');

describe('signpost render', () => {
  for (const [format, mark] of Object.entries({ png: 'PNG', svg: '<svg', pdf: '%PDF' })) {
    it(`writes a ${format} with no display, and another for the solution`, async () => {
      const script =
        '"$1" render "$2" -o a.$3 && "$1" render "$2" --solution -o b.$3 && grep -qa "$4" a.$3 && ! cmp -s a.$3 b.$3';
      expect(await run(shell(script, SIGNPOST, SMALL, format, mark))).toEqual({
        status: 0,
        stdout: '',
        stderr: '',
      });
    });
  }

  it('shows the givens of a puzzle, the labels of a save, and every number of an answer, as text', async () => {
    const moves = [
      { kind: 'link', from: 6, to: 8 },
      { kind: 'link', from: 4, to: 3 },
    ];
    const save = { version: 1, puzzle: SMALL, level: null, seconds: 1, hints: 0, links: 2, played: 2, moves };
    expect(wordsOn((await render(SMALL, 'a.pdf')).path)).toBe('1 6 9');
    expect(wordsOn((await render(JSON.stringify(save), 'a.pdf')).path)).toBe('1 2 6 9 a a+1');
    expect(wordsOn((await render(SMALL, 'a.pdf', '--solution')).path)).toBe('1 2 3 4 5 6 7 8 9');
  });

  it('gives each puzzle of a list a numbered page of a PDF', async () => {
    const { status, stderr, path } = await render(`# two\n${SMALL}\n\n${TINY}\n`, 'a.pdf');
    expect([status, stderr, pdfPageCount(path)]).toEqual([0, '', 2]);
    expect(pdfPageSize(path)).toEqual({ width: 595, height: 842 });
    expect([wordsOn(path, 1), wordsOn(path, 2)]).toEqual(['1 1 6 9', '1 2 4']);
  });

  it('prints on any paper, and adds a code that a scanner reads', async () => {
    expect(pdfPageSize((await render(SMALL, 'a.pdf', '--paper', '21x15cm')).path)).toEqual({
      width: 595,
      height: 425,
    });
    expect(codesIn((await render(SMALL, 'a.png', '--qr', '--paper', 'a7')).path)).toEqual([
      `https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/signpost.html#${SMALL}`,
    ]);
  });

  it('refuses a puzzle that is too large for a code or for the paper', async () => {
    const huge = `40x40:${Array.from({ length: 1600 }, (_, index) => `${index + 1}c`).join('')}`;
    for (const [option, reason] of [
      ['--qr', /too large for a QR code: its link has \d+ characters, and a code holds 2953/],
      ['--paper=a6', /on A6 its squares would be under 3 mm wide/],
    ]) {
      const { status, stderr, folder } = await render(huge, 'a.pdf', option);
      expect([status, folder, stderr]).toEqual([1, [], jasmine.stringMatching(reason)]);
    }
  });

  for (const name of ['a.png', 'a.svg']) {
    it(`refuses to put several puzzles in ${name}`, async () => {
      const { status, stderr, folder } = await render(`${SMALL}\n# more\n${TINY}\n${TINY}\n`, name);
      expect([status, folder]).toEqual([1, []]);
      expect(stderr).toMatch(/^signpost: .*in.txt: a PNG or SVG holds one puzzle, not 3; .*\n$/);
    });
  }

  it('draws 1,000 pages, and refuses more', async () => {
    expect(pdfPageCount((await render('2x1:1c2a\n'.repeat(1000), 'a.pdf')).path)).toBe(1000);
    const { status, stderr, folder } = await render('2x1:1c2a\n'.repeat(1001), 'a.pdf');
    expect([status, folder]).toEqual([1, []]);
    expect(stderr).toContain('at most, not 1001');
  });

  it('names each puzzle that it cannot draw, and writes nothing', async () => {
    const list = [SMALL, '3x3:1cdfbg6fcz9a', UNSOLVABLE, TINY, AMBIGUOUS].join('\n');
    const { status, stderr, folder } = await render(list, 'a.pdf', '--solution');
    expect([status, folder]).toEqual([1, []]);
    expect(stderr).toMatch(/in.txt:2:14: puzzle 2: square 8 is 'z'/);
    expect(stderr).toContain('in.txt: puzzle 3: it has no solution');
    expect(stderr).toContain('in.txt: puzzle 5: it has more than one solution');
  });

  it('writes nothing if it cannot draw the first puzzle', async () => {
    for (const first of ['3x3:1cdfbg6fcz9a', UNSOLVABLE, AMBIGUOUS]) {
      const { status, folder } = await render(`${first}\n${SMALL}\n`, 'a.pdf', '--solution');
      expect([status, folder]).toEqual([1, []]);
    }
  });

  it('reports a failed write, and an unknown format', async () => {
    const missing = await render(SMALL, 'no/such/folder.png');
    expect([missing.status, missing.stderr]).toEqual([
      1,
      jasmine.stringMatching(/^[^\n]*cannot write the file: No such[^\n]*\n$/),
    ]);
    expect((await render(SMALL, 'a.gif')).status).toBe(2);
  });
});
