import fc from 'fast-check';
import { formatId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { formatLink } from '../../../../src/signpost/puzzle/core/formats/link.ts';
import {
  countGames,
  isPuzzleText,
  parsePuzzleLines,
  parsePuzzleText,
} from '../../../../src/signpost/puzzle/core/formats/puzzle-text.ts';
import { freshRecord } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { formatSave } from '../../../../src/signpost/puzzle/core/formats/save.ts';
import { formatTypedGrid } from '../../../../src/signpost/puzzle/core/formats/typed-grid.ts';
import { COMPASS, readingOrder } from '../../../../src/signpost/puzzle/core/grid.ts';
import { arbitrarySolvable, puzzleOf } from '../../puzzles.ts';

const ID = '3x2:1ceecc6a';
const OTHER = '2x2:1cfc4a';
const GRID = '1e s s\ne e 6';
const PAGE = 'https://example.org/puzzles/js/signpost.html';
const FENCE = '```';

const shown = (games) =>
  [...games].map(({ value, error }) =>
    value ? formatId(value.puzzle) : `${error.at.line}:${error.at.column} ${error.kind}`,
  );
const read = (text) => shown(parsePuzzleText(text));
const stream = (text) => shown(parsePuzzleLines(text.split(/\r\n|\r|\n/)));
const indented = (text, margin) => text.replace(/^/gm, margin);
const fenced = (text, tag = '') => `${FENCE}${tag}\n${text}\n${FENCE}`;
const janko = (...lines) => ['begin', ...lines, 'end'].join('\n');
const ourSave = (puzzle) => formatSave({ ...freshRecord(puzzle), links: 0 }).trim();

/** Writes a save of Tatham's with no moves. */
function tathamSave(id) {
  const [CPARAMS, DESC] = id.split(':');
  return Object.entries({ SAVEFILE: 'Puzzles', GAME: 'Signpost', CPARAMS, DESC, NSTATES: '1', STATEPOS: '1' })
    .map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value}`)
    .join('\n');
}

/** Writes a puzzle's rows, with `write(given, arrow)` for each square. */
function rows(puzzle, write) {
  return readingOrder(puzzle)
    .map(
      (square, index) =>
        (index % puzzle.width ? ' ' : '\n') + write(puzzle.givens[square] || '', puzzle.arrows[square]),
    )
    .join('')
    .trim();
}

/** Makes a spec of each text: a file and a stream must both give the results. */
function reads(cases) {
  for (const [text, ...results] of cases) {
    it(`${JSON.stringify(text)} gives ${results}`, () =>
      expect([read(text), stream(text), countGames(text)]).toEqual([results, results, results.length]));
  }
}
const allGive = (result, texts) => reads(texts.map((text) => [text, result]));

describe('An ID in a link', () => {
  allGive(ID, [
    `${PAGE}#${ID}`,
    `${PAGE}#3x2%3A1ceecc6a`,
    `${PAGE}#3X2C%3a1CEECC6A`,
    `${PAGE}#%33%78%32%3A%31ceecc6a`,
    `${PAGE}?lang=de&id=3x2%3A1ceecc6a&t=12:30#top`,
    `http://example.net:8080/signpost/${ID}/`,
    `https://example.org/out?to=${encodeURIComponent(`${PAGE}#3x2%3A1ceecc6a`)}&from=mail`,
    `sgtpuzzles:signpost:${ID}`,
    `sgtpuzzles://signpost/${ID}`,
    `<${PAGE}#${ID}>`,
    `${PAGE}#${ID}\nSignpost, a puzzle`,
    '3x2%3A1ceecc6a',
  ]);
  reads([
    [`${PAGE}#2:1cfc4a`, OTHER],
    [`${PAGE}#4x4c%2377`, '1:46 random-seed'],
    [`${PAGE}#4%2377`, '1:46 random-seed'],
    ['4x4c%2377', '1:1 random-seed'],
    [`${PAGE}#3x2%3A1cezcc6a`, '1:55 bad-square'],
    [PAGE, '1:1 not-a-puzzle'],
    [`https://example.org/js/singles.html#${ID}`, '1:1 other-link'],
    ['See https://example.org/js/mines.html#9x9n10%2377.', '1:5 other-link'],
    [`https://example.org/play?game=range&id=${ID}`, '1:1 other-link'],
    [`sgtpuzzles:loopy:${ID}`, '1:1 other-link'],
    [`Not https://example.org/net#5x5:12ab but ${PAGE}#${ID}`, ID],
    [`${PAGE}#${ID}\noops\n${PAGE}#${OTHER}`, ID, '2:1 not-a-puzzle', OTHER],
  ]);
});

describe('An ID among words', () => {
  const marks = ['""', "''", '“”', '„“', '‘’', '«»', '「」', '()', '[]', '{}', '<>', '``', '**', '__'];
  allGive(ID, [
    ...marks.map(([before, after]) => `${before}${ID}${after}`),
    ...['- ', '* ', '1. ', '> ', '> > - [ ] ', 'id=', 'ID:'].map((before) => before + ID),
    ...['.', '!', '?', ',', '…', ' is hard', ' # mine'].map((after) => ID + after),
    `At 10:30, with the score 3:1, I got **${ID}**; see issue 5#2.`,
    `${FENCE}${ID}${FENCE}`,
    `| 1 | ${ID} | easy |`,
    `[this one](${PAGE}#${ID})`,
    `[${ID}](${PAGE}#3x2%3A1ceecc6a "A title")`,
    `[3x2:1ce…](${PAGE}#${ID})`,
    `[${ID}](https://example.org/)`,
    `<a href="${PAGE}#${ID}">${ID}</a>`,
    `Hi all\n\nhere is one\n\n${ID}\n\nhave fun`,
    `# Today\n\nA 3x2: not hard.\n${fenced(ID, 'text')}\nbye`,
    `试试${ID}吧`,
    '3×2:1ceecc6a',
  ]);
  reads([
    [`First ${ID}, then "${OTHER}".`, ID, OTHER],
    [`${ID},${OTHER}`, ID, OTHER],
    [`Two more:\n- ${ID}\n  (easy)\n- 2:1cfc4a`, ID, OTHER],
    [`${ID}\n${ID}`, ID, ID],
    [`not one\n${ID}\n1 2 3`, '1:1 not-a-puzzle', ID, '3:1 not-a-puzzle'],
    ['Hello,\n🙂 try 3x2:1cezcc6a.', '2:14 bad-square'],
    ['Try 3x2:1ce?cc6a.', '1:12 bad-square'],
    ['Try 3x2:1cecc6a.', '1:9 square-count'],
    ['Try 60x2:1c2a.', '1:5 bad-size'],
    ['DESC    :8:1ceecc6a', '1:1 not-a-puzzle'],
    ['Try 7x7#123.', '1:5 random-seed'],
    ['3x2:1ce ecc6a', '1:8 bad-square'],
    [`Try these:\n3x2;1ceecc6a\n${ID}`, '2:1 not-a-puzzle', ID],
  ]);
});

describe('A code fence', () => {
  const save = ourSave(puzzleOf(ID));
  const contents = [
    tathamSave(ID),
    GRID,
    save,
    JSON.stringify(JSON.parse(save), null, 2),
    janko('problem', GRID),
  ];
  allGive(
    ID,
    contents.flatMap((text) => [
      fenced(text),
      `I am stuck at 9:15\n\n${fenced(text, 'txt')}\nany ideas`.replaceAll('\n', '\r\n'),
      `1. Load this\n${indented(fenced(text), '    ')}`,
      indented(fenced(text), '> '),
      `~~~~ text\n${text}\n~~~~`,
      `${FENCE}${text}${FENCE}`,
      `${FENCE}\n${text}`,
      `My game:\n${text}`,
    ]),
  );
  reads([
    [`${tathamSave(ID)}\n\nAny ideas?`, ID],
    [`${fenced(GRID)}\nand\n${fenced(tathamSave(OTHER))}`, ID, OTHER],
    [`${fenced('make run', 'sh')}\n${fenced(GRID)}`, ID],
    [`Look:\n\n${fenced(indented('1e s s\ne x 6', '  '))}`, '5:5 bad-square'],
    [`Look:\n${fenced(tathamSave(ID).replace('1cee', '1cze'))}`, '6:14 bad-square'],
    [fenced(tathamSave(ID).replace('8:Signpost', '5:Mines')), '3:12 other-game'],
    [fenced(''), '1:1 not-a-puzzle'],
  ]);
});

describe("The Jankos' file", () => {
  const [ARROWS, LABELS, SOLUTION] = ['e s s\ne e -', '1 - -\n- - 6', '1 2 3\n4 5 6'];
  allGive(ID, [
    janko('problem', GRID),
    janko('puzzle arrowpath', 'rows 2', 'cols 3', 'problem', ARROWS, 'labels', LABELS),
    janko('labels', LABELS.replaceAll('-', '.'), 'problem', ARROWS, 'Columns: 3', 'rows = 2').toUpperCase(),
    janko(
      'author E S',
      `source ${PAGE}#${OTHER}`,
      'size 3x2',
      'problem',
      GRID,
      'unit 30',
      'moves',
      'aa,1;',
      'z;',
    ),
    janko('size 2 3', 'solution', SOLUTION, '', '# the task', 'problem', GRID, 'constructor x'),
    janko('problem', ARROWS, 'solution', SOLUTION),
    janko('problem', '1→ ↓ ↓\n→ → *', 'labels'),
    `[setup]\nrows 2\n[problem]\n${GRID}\n[end]`,
    `begin\nproblem\n${GRID}`,
  ]);
  reads([
    [`${janko('problem', GRID)}\n\n${janko('size 2', 'problem', '1e sw\ne 4')}\n${ID}`, ID, OTHER, ID],
    [`${janko('size 3')}\n${janko('problem', GRID)}`, '1:1 no-problem', ID],
    [janko('size 3', 'problem', GRID), '3:1 row-count'],
    [janko('cols 3', 'problem', '1e s\ne e 6'), '4:1 row-width'],
    [janko('problem', '1e s s\neee e 6'), '4:1 bad-square'],
    [janko('problem', ARROWS, 'labels', '1 x -\n- - 6'), '6:3 bad-label'],
    [janko('problem', GRID, 'labels', '2 - -\n- - 6'), '6:1 bad-label'],
    [janko('problem', ARROWS, 'labels', '1 9 -\n- - 6'), '6:3 given-too-large'],
    [janko('problem', '1e - s\ne e 6'), '3:4 no-arrow'],
    [janko('problem', ARROWS), '3:1 missing-end'],
    [janko('size 51', 'problem', GRID), '4:1 bad-size'],
    [janko('puzzle sudoku', 'problem', '1 -\n- 2'), '2:1 other-puzzle'],
  ]);
});

describe('A typed grid', () => {
  allGive(ID, [
    '1→ ↓ ↓\n→ → 6',
    '1⇒ ⇓ ⇓\n⇒ ⇒ 6',
    '1➡\ufe0f ⬇\ufe0f ⬇\ufe0f\n➡\ufe0f ➡\ufe0f ⭐\ufe0f',
    '🡒1 🡓 s\n🡒 E 6',
    ...['*', '★', '⭐', '6★', '★6', '*6', '6 ★', '* 6'].map((goal) => `1e s s\ne e ${goal}`),
    '| 1e | s | s |\n|---|---|---|\n| e | e | 6 |',
    '* 1e s s\n* e e 6',
    '* 1e s s\n* e e 6e',
    `N|S\n${GRID}`,
    `→ 1 →\n${GRID}\n*`,
    ...['My first one', 'No 3 E', '→ Puzzle ←', '* * *', '3x2', 'Seed 3x2#5 easy'].map(
      (title) => `${title}\n${GRID}`,
    ),
    ...['My first one', 'Puzzle 3 E', '★ Stars ★', '2026', 'Day 1'].map((title) => `${title}\n1e s s\ne e *`),
  ]);
  reads([
    ['* w\n1e nw', '2x2:4ag1ch'],
    ['1s\n2s\n*', '1x3:1e2e3a'],
    ['1e s *\ne e *', '2:5 second-goal'],
    ['1e * s\ne e 6', '2:5 second-goal'],
    ['1q z s\ne e 6', '1:1 bad-square'],
    ['1q z z\ne e 6', '1:1 bad-square'],
    ['Title\n1e z z\ne e *', '2:4 bad-square'],
    ['1es s\ne e 6', '1:1 bad-square'],
    ['1e s s x\ne e 6', '1:8 bad-square'],
    ['1e south s\ne e 6', '1:4 bad-square'],
    ['1e s\ne e 6', '1:1 row-width'],
    ['z z s\n1e e *', '1:1 bad-square'],
    ['1x\ns\n3', '1:1 bad-square'],
    ['My first one\n1e 9s s\ne e 6', '2:4 given-too-large'],
  ]);

  it('is written with its columns in line', () =>
    expect(formatTypedGrid(puzzleOf(ID))).toBe('1e s  s\ne  e  6'));
});

describe('A typed grid whose goal has an arrow', () => {
  allGive(ID, ['3 N E W\n1e s s\ne e 6n', '2 w\n1e s s\ne e 6n', '9\n1e s s\ne e 6n']);
  reads([['9 x y\n1e s s\ne e 6n', '1:3 bad-square']]);
});

describe('A typed grid with other spacing', () => {
  allGive(ID, ['1 → ↓ ↓\n→ → 6', '1 e s s\ne e *', '1→↓↓\n→→6', 'Week 12\n1➡️⬇️⬇️\n➡️➡️⭐️', '1→↓↓\n→→6★']);
  allGive('3x2:ce6a1cca', ['→↓6\n1→→↑']);
  allGive('3x2:6age1cca', ['6←↓\n1→→↑', '6 ← ↓\n1 → → ↑']);
  // The first row is no title.
  allGive('3x3:2c3ee1adgca9a', ['2 → 3 ↓ ↓\n1↑ ↘ ←\n→ ↑ ★', '2→3↓↓\n1↑ ↘ ←\n→ ↑ ★']);
  reads([
    ['1 → ↓ ↓\n↓ ? ←\n→ ↑ 9', '2:3 bad-square'],
    ['→?↓\n1↑↘←\n→↑★', '1:2 bad-square'],
    ['1→↓↓\n→→\n→↑★', '2:1 row-length'],
    ['→→1 ↓\n→ → 6', '1:1 bad-square'],
  ]);

  it('comes back the same with a space after each number, or with none at all', () => {
    fc.assert(
      fc.property(arbitrarySolvable(7), fc.boolean(), ({ puzzle }, hasStar) => {
        const apart = rows(puzzle, (given, arrow) =>
          COMPASS[arrow] ? `${given} ${'↑↗→↘↓↙←↖'[arrow]}` : hasStar ? '★' : given,
        );
        throwUnless([apart, read(apart)]).toEqual([apart, [formatId(puzzle)]]);
        // The goal's number would run into a given after it.
        const joined = apart.replace(/(?<!\d) +| +(?![ \d])/g, '');
        throwUnless([joined, read(joined)]).toEqual([joined, [formatId(puzzle)]]);
      }),
    );
  });
});

describe('A list of bare IDs', () => {
  it('is counted with whatever stands between them', () => {
    const text = [ID, OTHER, '', ` ${ID} `, '# note', ID, '3x2:1ceec', 'junk', ID, fenced(GRID), ID, ID].join(
      '\n',
    );
    expect([countGames(text), read(text).length]).toEqual([10, 10]);
  });
});

describe('Lines that arrive one by one', () => {
  it('give each ID, and each fault after the first, before the next line is asked for', () => {
    const events = [];
    const lines = (function* () {
      for (const line of [ID, 'oops', `${PAGE}#${OTHER}`, `Try ${ID}.`]) {
        events.push('line');
        yield line;
      }
    })();
    for (const game of parsePuzzleLines(lines)) events.push(game.ok);
    expect(events).toEqual(['line', true, 'line', false, 'line', true, 'line', true]);
  });

  it('each get a fault if none holds a puzzle, and comments get none', () =>
    expect([stream('one\nTwo words.'), stream(`# ${ID}\n`)]).toEqual([
      ['1:1 not-a-puzzle', '2:1 not-a-puzzle'],
      [],
    ]));

  for (const [first, rest] of [
    ['y', 'y'],
    ['begin', 'y'],
    [FENCE, FENCE],
    ['y', 'y'.repeat(60_000)],
  ]) {
    it(`are given up if ${rest.slice(0, 9)} follows ${first} without end`, () => {
      const lines = (function* () {
        for (yield first; ; ) yield rest;
      })();
      expect([...parsePuzzleLines(lines)].map(({ error }) => error.kind)).toEqual(['too-much-text']);
    });
  }
});

describe('Any text', () => {
  const point = (arrow) => COMPASS[arrow]?.toLowerCase();
  const writers = [
    formatLink,
    formatTypedGrid,
    (puzzle) => `${PAGE}?id=${encodeURIComponent(formatId(puzzle))}&x=1`,
    (puzzle) => `Try “${formatId(puzzle)}”, it is fun.`,
    (puzzle) => `Mine:\n${fenced(tathamSave(formatId(puzzle)))}`,
    (puzzle) => fenced(ourSave(puzzle), 'json'),
    (puzzle) => fenced(formatTypedGrid(puzzle)),
    (puzzle) => rows(puzzle, (given, arrow) => (arrow < 0 ? '★' : given + '↑↗→↘↓↙←↖'[arrow])),
    (puzzle) => janko(`rows ${puzzle.height}`, `cols ${puzzle.width}`, 'problem', formatTypedGrid(puzzle)),
    (puzzle) =>
      janko(
        'problem',
        rows(puzzle, (_, arrow) => point(arrow) ?? '-'),
        'labels',
        rows(puzzle, (given) => given || '-'),
      ),
  ];
  const lineEnds = fc.constantFrom('\n', '\r\n', '\r', ' \t\n', '\n\n', ' \r\n \r\n');

  it('gives back the puzzle written in it, whatever its line ends, BOM, blank rows and trailing spaces', () => {
    fc.assert(
      fc.property(arbitrarySolvable(7), lineEnds, fc.constantFrom('', '\ufeff'), ({ puzzle }, end, mark) => {
        for (const write of writers) {
          const text = mark + `${write(puzzle)}\n`.replaceAll('\n', end);
          throwUnless([text, read(text), stream(text)]).toEqual([
            text,
            [formatId(puzzle)],
            [formatId(puzzle)],
          ]);
        }
      }),
    );
  });

  it('gives as many results as were counted, and at least one, however it is damaged', () => {
    const scraps = fc.constantFrom(
      ...'\n 1x:#%*→>{"[(-',
      '',
      '%3',
      '\ud83d',
      FENCE,
      '\nend\n',
      '\nbegin\n',
      '\nlabels\n',
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(9), scraps), { maxLength: 6 });
    fc.assert(
      fc.property(arbitrarySolvable(3), edits, ({ puzzle }, changes) => {
        for (const write of writers) {
          let text = write(puzzle);
          for (const [place, cut, scrap] of changes) {
            const index = place % (text.length + 1);
            text = text.slice(0, index) + scrap + text.slice(index + cut);
          }
          throwUnless(read(text).length).toBe(Math.max(1, countGames(text)));
          throwUnless(stream(text).join()).not.toMatch(/undefined|NaN/);
        }
      }),
    );
  });

  it('may be one word as long as a file', () => {
    const texts = [
      ['1x1:', 'a'],
      ['Try 3x2:1', '-'],
      [':', '🙂'],
      ['---', '-'],
    ].map(([start, unit]) => start + unit.repeat(8e6 / unit.length));
    expect(texts.flatMap(read)).toEqual(texts.map(() => '1:1 not-a-puzzle'));
  });

  it('is refused if it nests deeper than a save, but brackets in a string do not count', () => {
    const deep = `{"moves":${'['.repeat(100_000)}`;
    const noted = ourSave(puzzleOf(ID)).replace('{', `{"note":"\\"${'['.repeat(99)}",`);
    expect([deep, fenced(deep), noted].flatMap(read)).toEqual(['1:1 too-deep', '2:1 too-deep', ID]);
  });
});

describe('An argument that names no file', () => {
  it('is a grid whatever its line ends', () =>
    expect(['\n', '\r\n', '\r'].filter((end) => !isPuzzleText(GRID.replace('\n', end)))).toEqual([]));

  for (const text of [ID, '3x2:', '4x4%2377', `Try ${ID}.`, PAGE, `sgtpuzzles:signpost:${ID}`, GRID])
    it(`is text if it is ${JSON.stringify(text)}`, () => expect(isPuzzleText(text)).toBeTrue());
  for (const name of ['', 'my puzzle.txt', `./${ID}`, `saves/${ID}.json`, `file:///${ID}`, 'at 12:30'])
    it(`is a missing file if it is '${name}'`, () => expect(isPuzzleText(name)).toBeFalse());
});
