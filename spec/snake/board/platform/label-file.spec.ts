import Gio from 'gi://Gio';
import { plainGame, withSquares, wordsOf } from '../../../../src/snake/board/core/game.ts';
import { loadWords } from '../../../../src/snake/board/platform/label-file.ts';
import { labelFileOf } from '../../../../src/snake/board/platform/label-name.ts';
import { tempFile } from '../../../e2e/support/files.ts';

const BARE = plainGame({ columns: 4, rows: 4, jumps: [] });

/** Loads a file with some contents, for a board of 16 squares. */
function load(contents) {
  const game = loadWords(Gio.File.new_for_path(tempFile('words.csv', contents)), BARE);
  return game.ok ? [...wordsOf(game.value, 'text')] : game.error;
}

describe('A labels file', () => {
  it('replaces all of a game’s words, and nothing else', () => {
    const action = { kind: 'miss' };
    const game = withSquares(BARE, [
      [1, { text: 'old', answer: 'old', action }],
      [2, { text: 'gone' }],
    ]);
    const loaded = loadWords(Gio.File.new_for_path(tempFile('words.csv', '1,new')), game);
    expect([...loaded.value.squares]).toEqual([[1, { text: 'new', action }]]);
  });

  it('is named after its board', () => {
    const names = ['/a/b c.txt', '/a.txt/b', '/a/b.v2'].map((path) =>
      labelFileOf(Gio.File.new_for_path(path)).get_path(),
    );
    expect(names).toEqual(['/a/b c.labels.csv', '/a.txt/b.labels.csv', '/a/b.v2.labels.csv']);
  });

  it('is read in UTF-16', () => {
    const wide = Uint16Array.from('\ufeff2\tЖук\r\n', (character) => character.charCodeAt(0));
    expect(load(new Uint8Array(wide.buffer))).toEqual([[2, 'Жук']]);
  });

  it('in a code page is refused only where a label would be garbled', () => {
    const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
    expect(load(bytesOf('1;cat\n2;\xc6\xf3\xea'))).toEqual([
      { at: { line: 2, column: 1 }, message: jasmine.stringMatching(/; save it as UTF-8$/) },
    ]);
    expect(load(bytesOf('Feld;W\xf6rter;Notiz\n1;cat;s\xfc\xdf'))).toEqual([[1, 'cat']]);
  });

  it('in UTF-8 may hold the replacement character itself', () => {
    for (const mark of ['', '\ufeff']) expect(load(`${mark}1;a\ufffd`)).toEqual([[1, 'a\ufffd']]);
  });

  it('is refused in words, with the line', () => {
    expect(load('1,a\n17,b')).toEqual([
      {
        at: { line: 2, column: 1 },
        message: "the label 'b' is for square 17, but the board runs from 1 to 16",
      },
    ]);
    expect(load('a'.repeat(2 ** 20 + 1))).toEqual([
      { message: 'the file is larger than the limit of 1 MiB' },
    ]);
  });
});
