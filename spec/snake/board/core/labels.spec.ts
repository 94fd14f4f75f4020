import fc from 'fast-check';
import { formatWords } from '../../../../src/snake/board/core/labels/csv.ts';
import { MAX_LABEL_LENGTH, MAX_LINES } from '../../../../src/snake/board/core/labels/labels.ts';
import { parseWords } from '../../../../src/snake/board/core/labels/parse.ts';

/** Reads labels for a board of 16 squares, as an object; or else the faults. */
function read(text, isCsv = false) {
  const words = parseWords(text, 16, isCsv);
  if (!words.ok) return words.error;
  return Object.fromEntries(
    [...words.value].map(([square, parts]) => [square, parts.answer ? parts : parts.text]),
  );
}

/** Writes squares that have only a text. */
function formatLabels(labels) {
  return formatWords(new Map([...labels].map(([square, text]) => [square, { text }])));
}

describe('A list of labels', () => {
  it('gives line N to square N, and leaves a blank line’s square bare', () => {
    expect(read(`\n cat \r\n\r\ndog${'\n'.repeat(30)}`)).toEqual({ 2: 'cat', 4: 'dog' });
    expect(read('')).toEqual({});
  });

  for (const lines of [
    ['Hop, skip, jump', 'Stop; look', 'Yes, please'],
    ['7 × 8', '6 × 9'],
    ['1, 2, 3, go!'],
    ['1, 2, 3, go!', '3, 2, 1, stop!'],
    ['2, 4, 6, …', '5, 10, 15, …'],
    ['12', '7', '100'],
    ['1,5', '2,25', '1,000'],
    ['1,5 + 2,5', '3,5 + 1,5'],
    ['cat', '2, please', 'dog'],
    ['"Hello", she said', '"Go!"', '5" nail', "'-ing"],
  ]) {
    it(`keeps ${lines.join(' | ')} as typed`, () => {
      expect(Object.values(read(lines.join('\n')))).toEqual(lines);
    });
  }

  it('loses the quotes that a spreadsheet gave its one column', () => {
    expect(read('cat\n"Yes, please"\n\n"two\nlines"\nend', true)).toEqual({
      1: 'cat',
      2: 'Yes, please',
      4: 'two\nlines',
      5: 'end',
    });
    expect(read('cat\n"a;b"\n"Yes, please"', true)).toEqual({ 1: 'cat', 2: 'a;b', 3: 'Yes, please' });
    expect(read('Yes, please\n"a;b"', true)).toEqual({ 1: 'Yes, please', 2: 'a;b' });
  });
});

describe('A table of labels', () => {
  for (const [form, text] of Object.entries({
    'no header': '3,cat\n9,"a, b"',
    'a BOM, CRLF and semicolons': '\ufeffFeld;Wort\r\n3;cat\r\n9;a, b\r\n',
    'tabs and a Greek header': 'αριθμός\tλέξη\n9\ta, b\n3\tcat',
    'full-width digits': '３,cat\n９,"a, b"',
    'a delimiter of its own': 'sep=|\n3|cat\n9|a, b',
    'empty cells and rows': ',,,\n,n,text,\n,3,cat,\n,,,\n,4,,\n,9,"a, b",\n,17,,\n,,,\n',
    'a title': 'Class 2b;\nSpring;\n\nsquare;text\n3;cat\n9;a, b',
    'a column of notes': 'square,text,note\n3,cat,easy\n9,"a, b",',
    'spaces, and a comma with no quotes': '3, cat\n4,\n9, a, b',
    'decimal places and quotes all round': '"3.0","cat"\n"09","a, b"',
  })) {
    it(`is read with ${form}, whatever the file is called`, () => {
      for (const isCsv of [false, true]) expect(read(text, isCsv)).toEqual({ 3: 'cat', 9: 'a, b' });
    });
  }

  for (const [form, text] of Object.entries({
    'a third column': '3,cat,Katze\n9,dog',
    'a header in other words': 'Nr;English;Deutsch\n3;cat;Katze\n9;dog;',
    'a header in another order': 'Answer,notes,Text,Square\nKatze,easy,cat,3\n,,dog,9',
    'a title above a German header': 'Tiere\n\nFrage\tFeld\tLösung\ncat\t3\tKatze\ndog\t9',
  })) {
    it(`has answers with ${form}`, () => {
      expect(read(text, true)).toEqual({ 3: { text: 'cat', answer: 'Katze' }, 9: 'dog' });
    });
  }

  it('may name the text before the square', () => {
    expect(read('text,square\ncat,3')).toEqual({ 3: 'cat' });
  });

  it('takes no part of a text for an answer', () => {
    expect(read('square,text\n3,red,green')).toEqual({ 3: 'red,green' });
    expect(read('3,1,000\n4,ten', true)).toEqual({ 3: '1,000', 4: 'ten' });
  });

  it('is written with its answers, and without squares that have no words', () => {
    const words = { 2: { text: '1/2', answer: '=0,5' }, 3: { answer: 'only' } };
    const squares = new Map([
      [2, words[2]],
      [3, words[3]],
      [4, { action: { kind: 'miss' } }],
    ]);
    expect(read(formatWords(squares))).toEqual(words);
  });

  it('holds numbers as labels if it has a header, or is called CSV', () => {
    expect(read('n,text\n3,56')).toEqual({ 3: '56' });
    expect(read('3,56', true)).toEqual({ 3: '56' });
  });

  it('keeps the decimal commas between its semicolons', () => {
    expect(read('1;0,5\n2;1,5', true)).toEqual({ 1: '0,5', 2: '1,5' });
  });

  it('names the line and cause of each fault, counting the lines within cells', () => {
    expect(read('square,text\n1,"a\nb"\n17,far\n0,near\n1,again\nx,what\n2,"open\n3,c')).toEqual([
      { kind: 'off-board', line: 4, square: '17', text: 'far', goal: 16 },
      { kind: 'off-board', line: 5, square: '0', text: 'near', goal: 16 },
      { kind: 'twice', line: 6, square: 1, otherLine: 2 },
      { kind: 'not-square', line: 7, text: 'x' },
      { kind: 'broken-quote', line: 8 },
    ]);
  });

  it('is refused with its columns the wrong way round, or a first row with no square', () => {
    expect(read('cat,3\ndog,9', true)[0]).toEqual({ kind: 'not-square', line: 1, text: 'cat' });
    expect(read(',cat\n2,dog\n3,hen', true)).toEqual([{ kind: 'not-square', line: 1, text: '' }]);
  });
});

describe('Labels', () => {
  it('are refused past the last square, past the longest length, and when they are no text', () => {
    const longest = '🐍'.repeat(MAX_LABEL_LENGTH);
    expect(read(`${'a\n'.repeat(16)}\nb\nc`)).toEqual([{ kind: 'too-many', line: 18, text: 'b', goal: 16 }]);
    expect(read(longest)).toEqual({ 1: longest });
    expect(read(`${longest}!`)).toEqual([{ kind: 'too-long', line: 1, square: 1, text: `${longest}!` }]);
    expect(read(`${'\n'.repeat(MAX_LINES)}1,a`)).toEqual([{ kind: 'long-file', line: MAX_LINES + 1 }]);
    expect(read('PK\x03\x04\0')).toEqual([{ kind: 'not-text', line: 1 }]);
  });

  it('are written so that a spreadsheet sees no formula or date', () => {
    const texts = ['=1+1', '-ing', '1/2', "'tis", 'a "b"'];
    expect(formatLabels(new Map(texts.map((text, index) => [5 - index, text])))).toBe(
      `\ufeffsquare,text\n1,"a ""b"""\n2,"'tis"\n3,"'1/2"\n4,"'-ing"\n5,"'=1+1"\n`,
    );
  });

  it('come back as they were written', () => {
    const awkward = fc.string({ unit: fc.constantFrom(...'\'"=+-@,;\t\n 01/a', 'sep=') });
    const text = fc
      .oneof(awkward, fc.string({ unit: 'grapheme' }))
      .map((typed) => typed.trim())
      // U+FFFD marks bytes that were not Unicode. Only the file's reader can tell a typed one from those.
      .filter((typed) => typed !== '' && !typed.includes('\ufffd'));
    const entries = fc.array(fc.tuple(fc.integer({ min: 1, max: 16 }), text));
    fc.assert(
      fc.property(entries, fc.boolean(), (pairs, isCsv) => {
        throwUnless(read(formatLabels(new Map(pairs)), isCsv)).toEqual(Object.fromEntries(pairs));
      }),
      { numRuns: 500 },
    );
  });
});
