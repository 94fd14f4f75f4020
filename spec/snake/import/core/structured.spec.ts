import { importBoard } from '../../../../src/snake/import/core/import-board.ts';
import { outcomeOf } from './outcome.ts';

/** The board that most texts here hold: a side of 7, a ladder and a snake. */
const BOARD = '7 3 22 40 9';
const LISTS = '"ladders": [[3, 22]], "snakes": [[40, 9]]';

/** Lists what was ignored, with the lines. */
function ignored(text: string): string[] {
  const result = importBoard(text);
  const notes = result.ok ? result.value.notes : [];
  return notes.flatMap((note) =>
    note.kind === 'ignored' ? `${note.at?.line} ${note.what} ${note.text}` : [],
  );
}

/** Makes a spec of each text, which must give a board. */
function reads(board: string, texts: Record<string, string>): void {
  for (const [name, text] of Object.entries(texts)) {
    it(`reads ${name}`, () => expect(outcomeOf(text)).toBe(board));
  }
}

/** Makes a spec of each text, which must be refused. */
function refuses(cases: Record<string, [text: string, fault: string]>): void {
  for (const [name, [text, fault]] of Object.entries(cases))
    it(`refuses ${name}`, () => expect(outcomeOf(text)).toBe(fault));
}

describe('importing JSON', () => {
  reads(BOARD, {
    maps: '{"size": 7, "ladders": {"3": 22}, "snakes": {"40": 9}}',
    'no spaces': '{"size":7,"ladders":{"3":22},"snakes":{"40":9}}',
    tabs: '{\n\t"size":\t7,\n\t"ladders": {\n\t\t"3": 22\n\t},\n\t"snakes": {"40": 9}\n}',
    'the size last': `{${LISTS}, "boardSize": 7}`,
    'a count of squares': `{"total_cells": 49, ${LISTS}}`,
    'a size that counts the squares': `{"BOARD_SIZE": 49, ${LISTS}}`,
    'rows and columns': `{"numRows": 7, "numCols": 7, ${LISTS}}`,
    'a size of two numbers': `{"dimensions": [7, 7], ${LISTS}}`,
    'a size as 7x7': `{"size": "7x7", ${LISTS}}`,
    'a size as an object': `{"size": {"width": 7, "height": 7}, ${LISTS}}`,
    'the size under board and the jumps beside it': `{"board": {"size": 7}, ${LISTS}}`,
    'the size of a picture too': `{"width": 800, "height": 600, "cellSize": 60, "side": 7, ${LISTS}}`,
    'numbers as strings': '{"size": "7", "ladders": [["3", "22"]], "snakes": {"40": "9"}}',
    'decimal places': '{"size": 7.0, "ladders": [[3.0, 22.0]], "snakes": [[40, 9]]}',
    'from and to': '{"size": 7, "ladders": [{"from": 3, "to": 22}], "chutes": [{"to": 9, "from": 40}]}',
    'start and end': '{"size": 7, "jumps": [{"start": 3, "end": 22}, {"start": 40, "end": 9}]}',
    'start and finish': '{"size": 7, "jumps": [{"start": 3, "finish": 22}, {"start": 40, "finish": 9}]}',
    'source and destination':
      '{"size": 7, "moves": [{"source": 3, "destination": 22}, {"src": 40, "dst": 9}]}',
    'longer names of ends':
      '{"size": 7, "jumps": [{"startPosition": 3, "endPosition": 22}, {"snake_head": 40, "snake_tail": 9}]}',
    'bottom and top, head and tail':
      '{"size": 7, "ladders": [{"top": 22, "bottom": 3}], "snakes": [{"head": 40, "tail": 9}]}',
    'a snake with a top, a ladder with a head':
      '{"size": 7, "ladders": [{"head": 22, "tail": 3}], "snakes": [{"top": 40, "bottom": 9}]}',
    'a ladder with a head and a foot':
      '{"size": 7, "ladders": [{"head": 22, "foot": 3}], "snakes": [[40, 9]]}',
    types:
      '{"size": 7, "entities": [{"type": "LADDER", "from": 3, "to": 22, "id": 1}, {"kind": "Snake", "from": 40, "to": 9}]}',
    'labels in pairs': '{"size": 7, "jumps": [["L", 3, 22], [40, 9, "snake"]]}',
    'one map of both': '{"size": 7, "snakesAndLadders": {"3": 22, "40": 9}}',
    'squares at the top': '{"size": 7, "3": 22, "40": 9}',
    'objects under squares': '{"size": 7, "cells": {"3": {"type": "ladder", "to": 22}, "40": {"to": 9}}}',
    'a list of all squares':
      '{"size": 7, "tiles": [{"square": 1, "target": null}, {"square": 3, "target": 22}, {"square": 40, "target": 9}]}',
    'a list of small maps': '{"size": 7, "ladders": [{"3": 22}], "snakes": [{"40": 9}]}',
    'flat lists': '{"size": 7, "ladders": [3, 22], "snakes": [40, 9]}',
    'lists of starts and of ends':
      '{"size": 7, "ladderStarts": [3], "ladderEnds": [22], "snakeHeads": [40], "snakeTails": [9]}',
    'pairs as strings': '{"size": 7, "ladders": ["3-22"], "snakes": "40 -> 9"}',
    'named jumps': '{"size": 7, "ladders": {"ladder1": [3, 22]}, "snakes": {"Kaa": {"from": 40, "to": 9}}}',
    'lists with a count and a colour':
      '{"size": 7, "ladders": {"count": 1, "color": "red", "positions": [[3, 22]]}, "snakes": [[40, 9]]}',
    'lists under jumps': `{"size": 7, "jumps": {${LISTS}}}`,
    'a list under an unknown name':
      '{"size": 7, "wormholes": [{"from": 3, "to": 22}, {"from": 40, "to": 9}]}',
    'a board under board': `{"name": "x", "board": {"size": 7, ${LISTS}}}`,
    'a board deep under config': `{"app": {"config": {"size": 7, ${LISTS}}}}`,
    'a list of one board': `[{"size": 7, ${LISTS}}]`,
    'other settings': `{"dice": {"sides": 6}, "players": [{"name": "A", "moves": [1, 2]}], "start": 1, "end": 49, "numSnakes": 1, "snakeColor": "#00ff00", "size": 7, ${LISTS}}`,
    'comments and trailing commas':
      '// Mine\n{\n"size": 7, /* a\nb */\n"url": "a://b", // it\'s\n"ladders": [[3, 22],],\n"snakes": {"40": 9,},\n}',
    'bare keys in a variable': "const board = {\n  size:7,\n  ladders: {3:22},\n  'snakes': {40: 9},\n};",
    'a Markdown fence': `\`\`\`json\n{"size": 7,\n${LISTS}}\n\`\`\``,
    'a list given twice': '{"size": 7, "jumps": {"3": 22}, "jumps": {"40": 9}}',
  });
  reads('7', { 'empty lists': '{"size": 7, "ladders": [], "snakes": null}' });

  it('needs a side for a bare list or map', () => {
    for (const text of [
      '[[3, 22], [40, 9]]',
      '{"3": 22, "40": 9}',
      '[{"from": 3, "to": 22}, {"from": 40, "to": 9}]',
    ])
      expect([outcomeOf(text), outcomeOf(text, 7)]).toEqual(['smallest 7 or usual 10', BOARD]);
  });

  it('names what it ignores, once', () => {
    const text =
      '{"size": 7, // seven\n\n"dice": 2,\n"jumps": [{"from": 3, "to": 22, "id": 1},\n{"from": 40, "to": 9, "id": 2}]}';
    expect(ignored(text)).toEqual(['1 comment // seven', '3 setting dice', '4 setting id']);
  });

  refuses({
    'a start given twice': ['{"size": 7, "ladders": {"3": 22,\n\n"3": 30}}', 'shared-start in line 3'],
    'an end given twice': ['{"size": 7, "jumps": [\n{"from": 3, "to": 22, "to": 30}]}', 'not-jump in line 2'],
    'two sizes': [`{"side": 7,\n"side": 8, ${LISTS}}`, 'two-sizes in line 2'],
    'a snake among the ladders': ['{"size": 7,\n"ladders": [[40, 9]]}', 'wrong-label in line 2'],
    'a wrong type': [
      '{"size": 7, "ladders": [\n{"type": "snake", "from": 3, "to": 22}]}',
      'not-jump in line 2',
    ],
    'a word for a square': ['{"size": 7, "ladders": {\n"three": 22}}', 'unused in line 2'],
    'a word for the size': [`{${LISTS},\n"size": "seven"}`, 'not-integer in line 2'],
    'counts without jumps': ['{"size": 7,\n"snakes": 3}', 'wrong-count in line 2'],
    'squares in an unknown form': ['{"size": 7, "board": [\n{"id": 3, "warp": 22}]}', 'unused in line 2'],
    'a fraction': ['{"size": 7, "ladders": [\n[3.5, 22]]}', 'not-integer in line 2'],
    'three squares': ['{"size": 7, "ladders": [\n[3, 22, 30]]}', 'not-jump in line 2'],
    'a grid of square numbers': [
      '{"size": 4, "board": [\n[16, 15, 14, 13], [9, 10, 11, 12]]}',
      'not-jump in line 2',
    ],
    'a jump without an end': ['{"size": 7, "ladders": [\n{"from": 3}]}', 'unpaired in line 2'],
    'ends that are coordinates': [
      '{"size": 7, "ladders": [\n{"from": [1, 2], "to": [3, 4]}]}',
      'coordinates in line 2',
    ],
    'a missing comma after a number': [
      '{"size": 7, "jumps":\n[{"from": 3 "to": 22}]}',
      'bad-syntax in line 2',
    ],
    'a wrong bracket': ['{"size": 7,\n"jumps": [[3, 22}\n]}', 'bad-syntax in line 2'],
    'an arrow that points back': ['{"size": 7, "jumps": ["22 <- 3"]}', 'not-jump in line 1'],
    'two squares that are not named as ends': [
      '{"size": 7, "ladders": [[3, 22]],\n"snakes": [{"up": 40, "down": 9}]}',
      'wrong-count in line 2',
    ],
    'a missing comma': ['{"size": 7,\n"ladders": [[3, 22] [4, 30]]}', 'bad-syntax in line 2'],
    'two boards in a map': [
      `{"easy": {"size": 7, ${LISTS}},\n"hard": {"size": 7, ${LISTS}}}`,
      'several-boards in line 2',
    ],
    'two boards in a list': [`[{"size": 7, ${LISTS}},\n{"size": 7, ${LISTS}}]`, 'several-boards in line 2'],
    'JSON of something else': ['{"name": "x", "private": true}', 'unknown'],
    'deep nesting': ['['.repeat(100_000), 'too-deep in line 1'],
    'too many parts': [`[${'[1,2],'.repeat(40_000)}]`, 'too-many-parts'],
  });
});

describe('importing YAML', () => {
  reads(BOARD, {
    maps: 'board_size: 49\nladders:\n  3: 22\nsnakes:\n  40: 9\n',
    'a document with comments':
      '%YAML 1.2\n---\n# Mine\nSize: 7 # seven\nLadders: # up\n\n  # one\n  "3": 22\nSnakes:\n  40: 9\n...\n',
    'lists of pairs': 'size: 7\nladders:\n- [3, 22]\nsnakes:\n- - 40\n  - 9',
    'lists of objects': 'size: 7\nladders:\n  - start: 3\n    end: 22\nsnakes:\n  - {head: 40, tail: 9}',
    'lists of small maps': 'size: 7\nladders:\n  - 3: 22\nsnakes:\n  - 40:9',
    'items with labels': 'size: 7\njumps:\n  - ladder: [3, 22]\n  - snake:\n      from: 40\n      to: 9',
    'items in words': 'size: 7\njumps:\n  - 3 -> 22\n  - snake from 40 to 9',
    brackets: 'size: 7\nladders: {3: 22}\nsnakes: [[40, 9]]',
    'no-break spaces': 'size:\u00a07\njumps:\n\u00a0\u00a03: 22\n\u00a0\u00a040: 9',
    'tabs for indents': 'size: 7\nladders:\n\t3: 22\nsnakes:\n\t40: 9',
    nesting:
      'game:\n  board:\n    rows: 7\n    columns: 7\n  dice:\n    sides: 6\n  ladders:\n    3: 22\n  snakes:\n    40: 9',
    'a list of settings': '- size: 7\n- ladders:\n    3: 22\n- snakes:\n    40: 9',
    'aliases and merges':
      'base: &base\n  size: 5\n  dice: 1\nhigh: &up 22\nboard:\n  <<: *base\n  size: 7\n  jumps:\n    3: *up\n    40: 9',
    tags: 'size: !!int 7\njumps: !!map\n  3: 22\n  40: 9',
    'a long text': 'about: |\n  Squares: 2\n  # and more\nsize: 7\njumps:\n  3: 22\n  40: 9',
  });

  it('names what it ignores', () => {
    expect(ignored('# Mine\n\nsize: 7\nplayers:\n  - Ann\njumps:\n  3: 22')).toEqual([
      '1 comment # Mine',
      '4 setting players',
    ]);
  });

  const bomb = Array.from(
    { length: 12 },
    (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`,
  );
  const tower = Array.from({ length: 40 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}]`);
  refuses({
    'a start given twice': ['size: 7\nladders:\n  3: 22\n\n  3: 30', 'shared-start in line 5'],
    'a start without an end': ['size: 7\nladders:\n  3: 22\n  4:', 'unpaired in line 4'],
    'a wrong indent': ['size: 7\nladders:\n  - from: 3\n   to: 22', 'bad-syntax in line 4'],
    'two documents': ['size: 7\njumps:\n  3: 22\n---\nsize: 8', 'several-boards in line 5'],
    'an alias of itself': ['size: 7\njumps: &a [*a]', 'bad-syntax in line 2'],
    'an alias bomb': [`a0: &a0 [1, 2]\n${bomb.join('\n')}`, 'too-many-aliases in line 6'],
    'deep nesting': [`${'- '.repeat(50_000)}1`, 'too-deep in line 1'],
    'deep nesting by aliases': [`a0: &a0 [1, 2]\n${tower.join('\n')}`, 'too-deep in line 32'],
  });
});

describe('importing a matrix', () => {
  reads('4 2 11 5 14 15 8', {
    JSON: '[[-1,8,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,14],[-1,11,-1,-1]]',
    'a variable': 'board = [\n [-1,8,-1,-1],\n [-1,-1,-1,-1],\n [-1,-1,-1,14],\n [-1,11,-1,-1]\n]',
    'JSON with a size': '{"n": 4, "board": [[-1,8,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,14],[-1,11,-1,-1]]}',
    YAML: 'grid:\n- [-1, 8, -1, -1]\n- [-1, -1, -1, -1]\n- [-1, -1, -1, 14]\n- [-1, 11, -1, -1]',
    CSV: 'My board;;;\n"-1";8;-1;-1\n-1;-1;-1;-1\n;;;\n-1;-1;-1;14\n-1;11;-1;-1',
    'plain rows': '# top\n-1  8 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 14\n-1 11 -1 -1 # bottom',
    'rows under their side': '4\n-1 8 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 14\n-1 11 -1 -1',
    'rows under both sides': '4 4\n-1 8 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 14\n-1 11 -1 -1',
    braces: '{{-1,8,-1,-1},\n{-1,-1,-1,-1},\n{-1,-1,-1,14},\n{-1,11,-1,-1}}',
    'real minus signs': '−1 8 −1 −1\n−1 −1 −1 −1\n−1 −1 −1 14\n−1 11 −1 −1',
    'zeros for plain squares': '0 8 0 0\n0 0 0 0\n0 0 0 14\n0 11 0 0',
  });
  reads('3 4 2 7 3', { 'an odd side': '[[3,-1,-1],[-1,-1,2],[-1,-1,-1]]' });
  reads('2 2 3', { 'two by two': '[[-1,-1],[-1,3]]' });

  refuses({
    'an error in the top row': ['#N/A,-1,-1\n-1,1,-1\n-1,-1,-1', 'not-integer in line 1'],
    'a short row': ['-1 -1 -1\n-1 5\n-1 -1 -1', 'uneven-row in line 2'],
    'a word': ['-1 -1 -1\n-1 x -1\n-1 -1 -1', 'not-integer in line 2'],
    'a target off the board': ['-1 -1 -1\n-1 10 -1\n-1 -1 -1', 'off-board in line 2'],
    'another side above it': ['5\n-1 -1 -1\n-1 8 -1\n-1 -1 -1', 'two-sizes in line 1'],
    'a pair with -1 as a pair': ['{"size": 7, "jumps": [[3, 22],\n[40, -1]]}', 'signed in line 2'],
  });
});

describe('importing a spreadsheet', () => {
  reads(BOARD, {
    'a title, a side and a header': 'Class 4, spring;\nSide;7\n;\nFrom;To\n3;22\n40;9\n',
    'To before From': 'size,7\nTO,FROM\n22,3\n9,40',
    tabs: 'Side\t7\nStart\tEnd\n3\t22\n40\t9',
    'a named delimiter': 'sep=|\nSide|7\nStart|End\n3|22\n40|9',
    quotes: '"A ""big""\nboard",""\n"Side","7"\n"From","To"\n"3","22"\n"40", "9"',
    'a margin and empty rows': ',,,\n,Side,7,\n,,,\n,From,To,\n,3,22,\n,,,\n,40,9,',
    'a type column': 'type,start,end\nboard,7,\nLadder,3,22\nSNAKE,40,9',
    'more columns': 'Side,7\n#,Note,From,Length,To,Kind\n1,"up, up",3,19,22,L\n2,,40,31,9,S',
    'a column for the size': 'board_size,from,to\n7,3,22\n7,40,9',
    'the side at the end': 'From,To\n3,22\n40,9\n\nSide,7\nTotal,2\nMade by Ann',
    'rows and columns': 'Rows,7,Columns,7\nDice,6\nFrom,To\n3,22\n40,9',
    'sizes under their names': 'Rows,Columns\n7,7\nFrom,To\n3,22\n40,9',
    'a side in one cell': 'Size: 7x7,\nFrom,To\n3,22\n40,9',
    'a bare side': '7,\nFrom,To\n3,22\n40,9',
    'decimal places': 'Side;7,00\nFrom;To\n3,0;22,0\n40,0;9,0',
    German: 'Seitenlänge;7\nVon;Nach;Art\n3;22;Leiter\n40;9;Schlange',
    'one table under another': 'Side,7\nLadders,\nBottom,Top\n3,22\n,\nSnakes,\nTail,Head\n9,40',
    'tables side by side': 'Side,7\nLadder start,Ladder end,Snake start,Snake end\n3,22,,\n,,40,9',
    'tables side by side under labels': 'Side,7\nLadders,,,Snakes,\nFrom,To,,From,To\n3,22,,40,9',
    'labels as the only header': 'Side,7\nLadders,,Snakes,\n3,22,40,9',
    'a row for every square': 'Side,7\nSquare,Destination\n1,\n2,-1\n3,22\n4,4\n40,9',
    'quotes and no header': '"7"\n"3","22"\n"40","9"',
    'a named delimiter and no header': 'sep=;\n7\n3,00;22,00\n40,00;9,00',
    'numbered rows': 'Side,7\nNo,From,To\n#1,3,22\n#2,40,9',
    'other ways to write numbers': 'Side,７\nFrom,To\n３,2.2E+01\n4E+01,9',
    'titles with numbers': 'Class 4,,\nSide,7\nFrom,To\n3,22\n40,9',
    'a title and no header': 'My board;\n7;\n3;22\n40;9',
  });

  it('names what it ignores', () => {
    const text = '"Two\nlines",\nSide,7\nDice,2\nFrom,To,Note\n3,22,nice\n# none\nThe end.';
    expect(ignored(text)).toEqual([
      '1 title Two lines',
      '4 setting Dice, 2',
      '6 column Note',
      '7 comment # none',
      '8 text The end.',
    ]);
  });

  refuses({
    'a wrong type': ['Side,7\nFrom,To,Type\n3,22,snake', 'wrong-label in line 3'],
    'a snake under Ladders': [
      'Side,7\nLadders,,Snakes,\nFrom,To,From,To\n40,9,30,2',
      'wrong-label in line 4',
    ],
    'an empty end': ['Side,7\nFrom,To\n3,22\n40,', 'unpaired in line 4'],
    'a word for a square': ['Side,7\nFrom,To\nthree,22', 'not-integer in line 3'],
    'a number that may be a thousand': ['Side;70\nFrom;To\n1.000;22', 'not-integer in line 3'],
    'a header of unknown names': ['Side,7\nHere,There\n3,22', 'not-list in line 2'],
    'squares in another column': ['Side,7\nFrom,To,Trap\n3,22,12', 'unused in line 3'],
    'too many parts': [`From,To\n${'3,22\n'.repeat(60_000)}`, 'too-many-parts'],
    'an error for a square': ['Side,7\nFrom,To\n#REF!,22', 'not-integer in line 3'],
    'n/a for a square': ['Side,7\nFrom,To\nn/a,22', 'not-integer in line 3'],
    'a wrong type under another name': ['Side,7\nItem,From,To\nSnake,3,22', 'wrong-label in line 3'],
    'an open quote': ['Side,7\nFrom,To\n"3,22\n40,9', 'bad-syntax in line 3'],
  });
});

describe('plain text that looks a little structured', () => {
  for (const text of [
    '# "Ours", new\n7\nL 3 22\nS 40 9',
    'size=7\n3:22\n40:9\n-1',
    '7\n3 22\n40 9\n-1 -1',
    '7\n[3, 22]\n[40, 9]',
    'Size: 7\nLadders:\n  3 22\nSnakes:\n  40 9',
    'Our game\nSize: 7\nLadders:\n- 3 to 22\nSnakes:\n- 40 to 9',
    'Size: 7\nLadders: 1\n- 3 to 22\nSnakes: 1\n- 40 to 9',
    'size: 7\nladders: [(3, 22)]\nsnakes: [(40, 9)]',
    'size: 7\nladders: {3:22}\nsnakes: {40:9}',
    'size = 7\nladders = [[3, 22]]\nsnakes = [[40, 9]]',
    'ladders = {"3": 22}\nsnakes = {"40": 9}\nsize = 7',
  ])
    it(`is read: ${JSON.stringify(text)}`, () => expect(outcomeOf(text)).toBe(BOARD));
});

describe('Importing unusual trees', () => {
  reads('2 2 3', { 'a matrix in braces, as in C': '{{-1, -1}, {-1, 3}}' });
  reads(BOARD, {
    'brackets in strings and comments': `{"name": "a ] \\" [", 'by': 'b }', note: Ann's, # [\n"size": 7, ${LISTS}}`,
  });

  reads('2 2 3', {
    'a chain of tiles':
      '{"tiles": [{"id": 1, "next": 2}, {"id": 2, "next": 3, "action": {"type": "LADDER", "target": 3}}, {"id": 3, "next": 4}, {"id": 4}]}',
    'tiles from 0':
      '{"size": 4, "tiles": [{"tileId": 0}, {"tileId": 1}, {"tileId": 2, "ladderTo": 3}, {"tileId": 3}, {"tileId": 4}]}',
  });

  refuses({
    'a mistyped key': ['size: 7\nladders:\n  3: 22\nsnkes:\n  40: 9', 'unused in line 4'],
    'an unknown key with a square': [`{"size": 7, ${LISTS},\n"skipTurn": 12}`, 'unused in line 2'],
    'pairs under a known setting': [`{"size": 7, ${LISTS},\n"theme": {"12": 5}}`, 'unused in line 2'],
    'a tile with an action': [
      '{"side": 2, "tiles": [\n{"id": 2, "action": {"type": "Swap"}}]}',
      'action in line 2',
    ],
    'squares beside the ends': [
      '{"size": 7, "jumps": [{"from": 3, "to": 22,\n"cells": [5, 9]}]}',
      'unused in line 2',
    ],
    'squares under a known setting': [`{"size": 7, ${LISTS},\n"turns": [12, 5]}`, 'unused in line 2'],
    'a tile with an unknown mark': ['{"side": 2, "tiles": [\n{"id": 2, "trap": true}]}', 'action in line 2'],
    'a distance': ['{"size": 7, "ladders": {\n"3": "+19"}}', 'signed in line 2'],
  });
});
