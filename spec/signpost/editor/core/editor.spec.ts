import fc from 'fast-check';
import { findGap } from '../../../../src/signpost/editor/core/sketch.ts';
import { formatSketch, parseSketch } from '../../../../src/signpost/editor/core/sketch-text.ts';
import { COMPASS } from '../../../../src/signpost/puzzle/core/grid.ts';
import { arbitraryEditor, at, editorOn, written } from '../sketches.ts';

const BLANK = '? ? ? / ? ? ? / ? ? ?';
const WIDE = '? ? ? ? ? ? / ? ? ? ? ? ?';

/** Sends a digit, a compass point or an intent's kind for each word. */
function type(editor, words) {
  for (const word of words.split(' ')) {
    const direction = COMPASS.indexOf(word.toUpperCase());
    if (/\d/.test(word)) editor.send({ kind: 'digit', digit: Number(word) });
    else editor.send(direction < 0 ? { kind: word } : { kind: 'arrow', direction });
  }
  return written(editor.sketch);
}

describe('Copying a puzzle in', () => {
  it('moves on in reading order after each arrow, and after the goal', () => {
    expect(type(editorOn(BLANK), '1 e se goal ne w 6 sw e w n')).toBe('1e se 9 / ne w 6sw / e w n');
    expect(type(editorOn(WIDE), '1 2 goal s')).toMatch(/^12 s \?/);
    expect(type(editorOn(WIDE), '1 2 s')).toBe('12 s ? ? ? ? / ? ? ? ? ? ?');
  });

  it('makes one step of a number, whose first digit harms no other square', () => {
    const editor = editorOn(WIDE);
    expect(type(editor, '1 e 1 1')).toMatch(/^1e 11\? \?/);
    expect(type(editor, 'undo')).toMatch(/^1e \? \?/);
    expect(type(editor, 'undo s')).toMatch(/^1s \? \?/);
  });

  it('refuses a number beyond the last, and starts afresh after a full one', () => {
    const editor = editorOn(WIDE);
    expect(type(editor, '1 3')).toMatch(/^1\? /);
    expect(editor.last.refusal.kind).toBe('too-large');
    expect(type(editor, '1 0 4')).toMatch(/^4\? /);
  });

  it('takes back a digit, a number or the arrow before', () => {
    const editor = editorOn(WIDE);
    expect(type(editor, 'e s 1 1 backspace')).toMatch(/^e s 1\? /);
    expect(type(editor, 'backspace backspace w')).toMatch(/^e w \? /);
  });

  it('keeps one goal, and drops a lock with its given', () => {
    const editor = editorOn('9 5s ? / ? ? ? / ? ? ? / # locked: r1c2');
    expect(type(editor, 'skip erase skip goal')).toBe('? s 9 / ? ? ? / ? ? ?');
  });

  it('names what the grid lacks', () => {
    const gaps = ['1e ? ?', '1e e ?', 'e e 3', '1e e 3', '1'].map((text) => findGap(editorOn(text).sketch));
    expect(gaps).toEqual([{ kind: 'arrows', count: 2 }, { kind: 'goal' }, { kind: 'start' }, null, null]);
  });

  it('resizes from the top left, and renumbers the goal', () => {
    const editor = editorOn('1e 9 s / 7n ? w / ? ? 3n / # locked: r1c1 r3c3 / # path: r1c3 r2c3 r2c1');
    editor.send({ kind: 'resize', grid: { width: 3, height: 2 } });
    expect(written(editor.sketch)).toBe('1e 6 s / n ? w / # locked: r1c1 / # path: r1c3 r2c3 r2c1');
  });

  it('loses nothing to the sizes on the way to another, which are one step', () => {
    const editor = editorOn('1e s s / 7n ? w / ? ? 3n');
    for (const [width, height] of [
      [2, 3],
      [1, 3],
      [2, 3],
      [2, 4],
    ])
      editor.send({ kind: 'resize', grid: { width, height } });
    expect(written(editor.sketch)).toBe('1e s / 7n ? / ? ? / ? ?');
    editor.send({ kind: 'undo' });
    expect([editor.sketch === editor.saved, editor.canUndo]).toEqual([true, false]);
  });
});

describe('Drawing a path', () => {
  it('turns the arrows, and gives the ends', () => {
    const editor = editorOn(BLANK, 'draw');
    editor.click(11, 13, 22, 21, 12, 23, 32, 31, 33);
    expect(written(editor.sketch)).toMatch(/^1e se sw \/ ne w sw \/ e w 9 \//);
    expect(type(editor, 'backspace backspace')).toMatch(/^1e se sw \/ ne w sw \/ \? \? \? \//);
    expect(editor.pen).toBe(at(editor.sketch, 3, 2));
  });

  it('refuses a square out of line, and the goal before its turn', () => {
    const editor = editorOn('? ? ? / ? ? ? / ? ? 9', 'draw');
    editor.click(11, 23);
    expect(editor.last.refusal.kind).toBe('not-in-line');
    editor.click(33);
    expect(editor.last.refusal).toEqual({ kind: 'fixed-number', square: at(editor.sketch, 3, 3) });
    expect(written(editor.sketch)).toBe('1? ? ? / ? ? ? / ? ? 9');
  });

  it('makes the givens follow, unless they are locked', () => {
    const grid = '1? 5? ? / 2? ? ? / ? ? ?';
    const [free, locked] = [editorOn(grid, 'draw'), editorOn(`${grid} / # locked: r2c1`, 'draw')];
    for (const editor of [free, locked]) editor.click(11, 12);
    expect(written(free.sketch)).toMatch(/^1e 2\? \? \/ \? /);
    expect([free.last.renumbered, locked.last.refusal.kind]).toEqual([2, 'fixed-number']);
  });

  it('joins stretches, and goes on from the far end', () => {
    const editor = editorOn(BLANK, 'draw');
    editor.click(11, 11, 22, 23, 11, 22, 33);
    expect(written(editor.sketch)).toMatch(/# path: r1c1 r2c2 r2c3 r3c3$/);
  });

  it('aims further with each press of a direction, and goes on from where Undo leaves it', () => {
    expect(type(editorOn(BLANK, 'draw'), 'pick e e pick s pick undo sw pick')).toMatch(/r1c1 r1c3 r2c2$/);
  });
});

describe('Whatever the setter does', () => {
  it('leaves a sketch that is read back from its text as it was', () => {
    fc.assert(
      fc.property(arbitraryEditor(), ({ sketch, cursor }) => {
        expect(parseSketch(formatSketch(sketch)).value).toEqual(sketch);
        expect(sketch.givens[cursor]).toBeDefined();
      }),
    );
  });

  it('can be undone to the start', () => {
    fc.assert(
      fc.property(arbitraryEditor(), (editor) => {
        while (editor.canUndo) editor.send({ kind: 'undo' });
        expect(editor.sketch).toBe(editor.saved);
      }),
    );
  });
});
