// A book as a print-on-demand service takes it.
import { projectPath, tempFolder } from '../../../e2e/support/files.ts';
import { pdfCodes, pdfPageCount, pdfText, pdfWords } from '../../../e2e/support/pdf.ts';
import { run, tool } from '../../../e2e/support/program.ts';

const LINK = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/signpost.html#';
const TITLE = 'Pfeile (1) \\ ★';

/** Makes a book, and gives its path and its IDs. */
async function book(words, ...args) {
  const pdf = `${tempFolder()}/out.pdf`;
  const command = [projectPath('bin/signpost'), 'book', '-o', pdf, '--ids', '-'];
  const { status, stdout, stderr } = await run([...command, ...words.split(' '), ...args]);
  expect([status, stderr]).toEqual([0, '']);
  return { pdf, ids: stdout.trim().split('\n') };
}

const firstLine = (pdf, page) =>
  tool('pdftotext', '-layout', '-f', page, '-l', page, pdf, '-').trim().split('\n')[0];

describe('a long book', () => {
  let [pdf, ids] = ['', []];
  beforeAll(async () => {
    const words =
      '--levels easy=7@5x5,medium=3,hard=4@8x7 --seed 2 --per-page 2 --paper 6×9in --gutter 10 --qr';
    ({ pdf, ids } = await book(words, '--title', TITLE, '--author', 'Zoë <Ж>'));
  });

  it('has the exact size, and names its title and author on its first page and to a viewer', () => {
    const info = tool('pdfinfo', pdf);
    for (const text of ['432 x 648 pts', ` ${TITLE}\n`, ' Zoë <Ж>\n']) expect(info).toContain(text);
    for (const text of [TITLE, 'Zoë <Ж>', '14 puzzles with answers']) expect(pdfText(pdf, 1)).toContain(text);
  });

  it('gives each level its size, and a heading on the page that the contents name', () => {
    expect(ids.map((id) => id.slice(0, 3)).join('')).toBe(
      '5x5'.repeat(7) + '6x6'.repeat(3) + '8x7'.repeat(4),
    );
    const contents = [...tool('pdftotext', '-layout', '-l', 1, pdf, '-').matchAll(/^ *(\w.*?) {3,}(\d+)$/gm)];
    expect(contents.map(([, name, page]) => `${name} ${page}`)).toEqual([
      'How to play 2',
      'Easy (5×5) 3',
      'Medium (6×6) 7',
      'Hard (8×7) 9',
      'Answers 11',
    ]);
    for (const [, name, page] of contents)
      expect(firstLine(pdf, page).replace(/ {2,}(.*)/, ' ($1)')).toBe(name);
  });

  it('has its gutter at the spine, and its page numbers at the outer edge', () => {
    const [margin, gutter] = [36, 720 / 25.4];
    for (let page = 2; page <= pdfPageCount(pdf); page++) {
      const words = pdfWords(pdf, page);
      const [left, right] = page % 2 ? [margin + gutter, 432 - margin] : [margin, 432 - margin - gutter];
      expect(Math.min(...words.map((word) => word.left))).toBeCloseTo(left, 0);
      expect(Math.max(...words.map((word) => word.right))).toBeCloseTo(right, 0);
      const outer = words.filter((word) => Math.abs(page % 2 ? word.right - right : word.left - left) < 0.5);
      expect(outer.map(({ text }) => text)).toContain(String(page));
    }
  });

  it("has a code for each puzzle, which a scanner reads as that puzzle's link", () => {
    for (let page = 3; page < 11; page++) {
      const numbers = [...pdfText(pdf, page).matchAll(/Puzzle (\d+)/g)].map(([, number]) => number);
      expect(pdfCodes(pdf, page)).toEqual(numbers.map((number) => LINK + ids[number - 1]).sort());
    }
  });
});

describe("a book in the setter's order", () => {
  it('has new levels as they are listed, and the same puzzles', async () => {
    const words = '--levels hard=1,easy=2 --size 5 --seed 1';
    const [sorted, given] = [await book(words), await book(`${words} --order given --author Kim`)];
    expect(given.ids).toEqual([2, 0, 1].map((index) => sorted.ids[index]));
    expect(pdfText(given.pdf, 1)).toMatch(/Kim[\s\S]*Hard/);
    expect(firstLine(given.pdf, 2)).toMatch(/^Easy/);
  });

  it('keeps given puzzles as they come, under one heading if their levels mingle', async () => {
    const { ids } = await book('--levels easy=2,hard=1 --size 5 --seed 1');
    const mingled = [ids[1], ids[2], ids[0]];
    const given = await book('--order given', ...mingled);
    expect(given.ids).toEqual(mingled);
    expect(pdfPageCount(given.pdf)).toBe(2);
    expect((await book('--order level', ...mingled)).ids).toEqual(ids);
  });
});
