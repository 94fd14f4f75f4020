// What the commands of both games take from the locale, and what they do with text in any script.
import { listFolder, projectPath, tempFile, tempFolder } from './support/files.ts';
import { localeNamed } from './support/locale.ts';
import { pdfPageSize } from './support/pdf.ts';
import { run } from './support/program.ts';
import { SIGNPOST, SMALL } from './support/signpost.ts';
import { CLASSIC } from './support/snake.ts';

const WORKSHOP = projectPath('bin/snake-board');

describe('The paper of a command', () => {
  let LOCPATH = '';
  beforeAll(() => {
    ({ LOCPATH } = localeNamed('en_US'));
  });

  /** Writes a PDF, and returns the shorter side of its paper in points. */
  async function paperWidth(command, env) {
    const file = `${tempFolder()}/out.pdf`;
    await run([...command, file], { env: { LOCPATH, ...env } });
    return Math.min(...Object.values(pdfPageSize(file)));
  }

  for (const command of [
    [WORKSHOP, 'render', CLASSIC, '-o'],
    [WORKSHOP, 'analyze', CLASSIC, '--plot'],
    [SIGNPOST, 'render', SMALL, '-o'],
    [SIGNPOST, 'book', SMALL, '-o'],
  ]) {
    it(`follows LC_PAPER in ${command[0].split('/').at(-1)} ${command[1]}`, async () => {
      expect(await paperWidth(command, { LANG: 'en_US.UTF-8' })).toBe(612);
      expect(await paperWidth(command, { LC_PAPER: 'en_US.UTF-8' })).toBe(612);
      expect(await paperWidth(command, { LANG: 'en_US.UTF-8', LC_PAPER: 'C' })).toBe(595);
    });
  }
});

describe('Decimals', () => {
  it('follow LC_NUMERIC whatever the language, but not in JSON', async () => {
    const { LOCPATH, LANG } = localeNamed('de_DE');
    const analyze = async (env, ...options) =>
      (await run([WORKSHOP, 'analyze', CLASSIC, ...options], { env: { LOCPATH, ...env } })).stdout;
    expect(await analyze({ LC_NUMERIC: LANG })).toMatch(/Mean: +35,834938/);
    expect(await analyze({ LANG, LC_NUMERIC: 'C' })).toMatch(/Mittel: +35\.834938/);
    expect(await analyze({ LC_NUMERIC: LANG }, '--json')).toBe(await analyze({}, '--json'));
  });
});

describe("A user's text", () => {
  for (const [where, command] of Object.entries({
    'a label': [WORKSHOP, 'render', CLASSIC, '--labels', tempFile('labels.txt', 'a\uffff'), '-o'],
    "a plot's caption": [WORKSHOP, 'analyze', tempFile('a\uffff.txt', '4 3 9'), '--plot'],
    "a book's title": [SIGNPOST, 'book', SMALL, '--title', 'a\uffff', '-o'],
  })) {
    it(`is refused in ${where} if it has no font`, async () => {
      const cwd = tempFolder();
      const { status, stderr } = await run([...command, 'out.pdf'], { cwd });
      expect([status, listFolder(cwd)]).toEqual([1, []]);
      expect(stderr).toMatch(/^[\w-]+: out\.pdf: no font has the character U\+FFFF: .*\n$/);
    });
  }

  it('is printed if it runs from right to left', async () => {
    const board = tempFile('שלום.txt', '4 3 9');
    const command = [WORKSHOP, 'render', board, '--title', 'مرحبا', '--sums', 'plus', '--seed', '1'];
    expect(await run([...command, '-o', 'out.pdf'])).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  it('reaches the terminal with no invisible marks', async () => {
    const { stderr } = await run([WORKSHOP, 'analyze', CLASSIC, '--finish', 'שלום']);
    expect(stderr).toContain("cannot be 'שלום':");
  });
});
