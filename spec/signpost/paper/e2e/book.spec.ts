import { listFolder, projectPath, readText, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { pdfPageCount, pdfPageSize, pdfText } from '../../../e2e/support/pdf.ts';
import { run, shell, tool } from '../../../e2e/support/program.ts';

const SIGNPOST = projectPath('bin/signpost');
const SMALL = '3x2:1c2fecb6a';
const LARGER = '5x5:1edcf23fcdegaced10ghdagcacaag25a';

describe('signpost book', () => {
  let cwd = '';
  let pdf = '';
  beforeEach(() => {
    cwd = tempFolder();
    pdf = `${cwd}/out.pdf`;
  });
  const book = (args, env = {}) => run([SIGNPOST, 'book', '-o', 'out.pdf', ...args], { cwd, env });
  const piped = (command, ...args) =>
    run(shell(`${command} | "$@"`, SIGNPOST, 'book', '-o', 'out.pdf', ...args), { cwd });
  const words = (text) => text.trim().split(/\s+/);

  it('prints the title, the rules, the puzzles in the order of --ids, and their answers', async () => {
    const args = words('--size 5x5 --levels tricky=1,easy=2,medium=2 --per-page 2 --seed 3 --ids ids.txt');
    expect(await book([...args, '--title', '<b>& Zoë'])).toEqual({ status: 0, stdout: '', stderr: '' });
    expect([pdfPageCount(pdf), pdfPageSize(pdf)]).toEqual([4, { width: 595, height: 842 }]);
    expect(pdfText(pdf, 1)).toContain('Each arrow points towards the next number.');
    for (const page of [1, 2, 3, 4]) expect(pdfText(pdf, page)).toContain('<b>& Zoë');

    const laidOut = tool('pdftotext', '-layout', pdf, '-');
    const captions = [...laidOut.matchAll(/Puzzle (\d) +(\w+)/g)].map(([, number, level]) => number + level);
    expect(captions).toEqual(['1Easy', '2Easy', '3Medium', '4Medium', '5Tricky']);
    expect(laidOut.split('\f').map((page) => words(page).at(-1))).toEqual(['1', '2', '3', '4']);

    const { stdout } = await run([SIGNPOST, 'solve', '--json', 'ids.txt'], { cwd });
    const solved = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(solved.map(({ level }) => level)).toEqual(['easy', 'easy', 'medium', 'medium', 'tricky']);
    const answers = solved.flatMap(({ solution }, index) => [index + 1, ...solution]);
    const lastPage = words(tool('pdftotext', '-raw', '-f', 4, pdf, '-')).join('');
    expect(lastPage).toContain(`Answers${answers.join('')}`);
  });

  it('uses no colour or grey', async () => {
    await book([SMALL, LARGER]);
    const colours = tool('pdftocairo', '-svg', '-l', 1, pdf, '-').match(/rgb\(.*?\)/g);
    expect(new Set(colours.map((colour) => colour.replaceAll(' ', '')))).toEqual(
      new Set(['rgb(0%,0%,0%)', 'rgb(100%,100%,100%)']),
    );
  });

  it('makes 24 puzzles by default, and names the seed that makes them again', async () => {
    const first = await book(['--size', '6', '--ids', '-']);
    const [, seed] = first.stderr.match(/^signpost: --seed (\d+) makes the same book again\n$/);
    expect(first.stdout).toMatch(/^(6x6:\w+\n){24}$/);
    expect(await book(['--seed', seed, '--ids', '-'])).toEqual({ ...first, stderr: '' });
  });

  it('sorts given IDs, files, grids and standard input into one book', async () => {
    writeFile(`${cwd}/list.txt`, `# mine\n${LARGER}\n`);
    writeFile(`${cwd}/grid.txt`, '1e 2\n');
    const ended = await piped(`echo ${SMALL}`, 'list.txt', '-', 'grid.txt', '3x1:1cc3a', '--ids', '-');
    expect(ended).toEqual({ status: 0, stdout: `2x1:1c2a\n3x1:1cc3a\n${SMALL}\n${LARGER}\n`, stderr: '' });
    expect((await piped(`echo ${SMALL}`, '--ids', '-')).stdout).toBe(`${SMALL}\n`);
  });

  it('prints in German, on the paper asked for', async () => {
    await book([SMALL, '--paper', 'a5'], localeNamed('de_DE'));
    expect(pdfPageSize(pdf)).toEqual({ width: 420, height: 595 });
    for (const text of ['Pfeilpfad-Rätsel', 'Rätsel 1', 'Leicht', 'Lösungen'])
      expect(pdfText(pdf)).toContain(text);
  });

  it('names each puzzle that lacks a single solution of its own, and writes nothing', async () => {
    writeFile(
      `${cwd}/list.txt`,
      [SMALL, '', '3x2:1cfecb6a', '3x1:1gc3a', '4x1:1cgg4a', '4x4:1ceefcgeebegaaca16a'].join('\n'),
    );
    const { status, stderr } = await book(['list.txt', '--ids', 'ids.txt']);
    expect(stderr.trim().split('\n')).toEqual([
      'signpost: list.txt:3: it has the same solution as list.txt:1',
      jasmine.stringMatching(/^signpost: list.txt:4: it has no solution: the arrow at .* leaves the board$/),
      'signpost: list.txt:5: it has no solution',
      'signpost: list.txt:6: it has more than one solution',
    ]);
    expect([status, listFolder(cwd)]).toEqual([1, ['list.txt']]);
  });

  it('ends on endless input', async () => {
    expect((await piped(`yes ${SMALL}`)).stderr).toContain('stdin:501: a book holds from 1 to 500 puzzles');
    expect((await piped('yes 3x2:1c')).stderr).toContain('giving up after 20 invalid lines');
    expect((await piped('yes')).stderr).toContain('with no whole puzzle');
  });

  const refusals = {
    [`--size 4 --title ${'x'.repeat(121)}`]: [2, 'at most 120 characters'],
    '': [2, 'there are no puzzles'],
    '--levels easy': [2, 'such as easy=8,medium=4'],
    '--levels simple=3': [2, "'simple' is not a level"],
    '--levels easy=0,easy=2': [2, 'it names easy twice'],
    '--levels easy=0': [2, 'from 1 to 500 puzzles'],
    '--levels easy=500,hard=1': [2, 'from 1 to 500 puzzles'],
    '--size 6 --per-page 3': [2, 'choose from 1, 2, 4, 6'],
    '--size 14 --per-page 6': [2, 'A4 has room for 4 a page'],
    '--size 9 --paper a7 --qr': [2, 'beside a QR code the squares would be'],
    '--levels easy=2@51x5': [2, "the size '51x5': it must be WxH"],
    '--size 6 --paper 6x9': [2, 'a size in mm, cm or in'],
    '--size 6 --gutter 51': [2, 'from 0 to 50 millimetres'],
    '--size 4 --gutter 1.25in --paper a6': [2, 'A6 has room for a gutter of 30 mm at most'],
    '--size 4 --gutter 32 --paper a6': [2, 'A6 has room for a gutter of 30 mm at most'],
    '--size 6 --order random': [2, 'choose from level, given'],
    '--seed 0 list.txt': [2, '--seed makes new puzzles'],
    '--size 6 --ids ./out.pdf': [2, '--ids and --output name the same file'],
    'list.txt --ids ./list.txt': [2, '--ids would replace a file'],
    '--size 2x2 --levels easy=8': [1, '2x2 gave only 2 of 8 different puzzles'],
    '--size 3x3': [1, '3x3 is too small for the level Medium; the nearest size that has it is 4x3'],
    'list.txt --ids missing/ids.txt': [1, 'missing/ids.txt: cannot write the file'],
    'list.txt --ids .': [1, '.: cannot write the file: Is a directory'],
    'list.txt --ids list.txt/ids.txt': [1, 'ids.txt: cannot write the file: Not a directory'],
    'list.txt 3x2:1c2': [1, '3x2:1c2:1:'],
  };
  for (const [args, [status, reason]] of Object.entries(refusals)) {
    it(`refuses '${args}'`, async () => {
      writeFile(`${cwd}/list.txt`, SMALL);
      const ended = await book(args ? words(args) : []);
      expect(ended).toEqual({ status, stdout: '', stderr: jasmine.stringContaining(reason) });
      expect([listFolder(cwd), readText(`${cwd}/list.txt`)]).toEqual([['list.txt'], SMALL]);
    });
  }

  it('writes only a PDF, and never over its input', async () => {
    const png = await run([SIGNPOST, 'book', SMALL, '-o', 'out.png'], { cwd });
    expect(png).toEqual({ status: 2, stdout: '', stderr: jasmine.stringContaining('must end in .pdf') });
    writeFile(pdf, SMALL);
    expect((await book(['out.pdf'])).status).toBe(2);
    expect((await run(shell('"$1" book -o out.pdf <out.pdf', SIGNPOST), { cwd })).status).toBe(2);
    expect(readText(pdf)).toBe(SMALL);
  });
});
