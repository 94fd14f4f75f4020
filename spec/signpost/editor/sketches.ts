import fc from 'fast-check';
import { Editor } from '../../../src/signpost/editor/core/editor.ts';
import { blankSketch } from '../../../src/signpost/editor/core/sketch.ts';
import { formatSketch, parseSketch } from '../../../src/signpost/editor/core/sketch-text.ts';
import { squareAt } from '../../../src/signpost/puzzle/core/grid.ts';

/** Reads a sketch whose lines are joined by slashes. */
export const sketchFrom = (text) => parseSketch(text.replaceAll(' / ', '\n')).value;

/** Writes a sketch in the same way. */
export const written = (sketch) => formatSketch(sketch).trim().replace(/ +/g, ' ').replaceAll('\n', ' / ');

/** Finds a square by its row and column, from 1 at the top left. */
export const at = (grid, row, column) => squareAt(grid, column - 1, grid.height - row);

/** Opens an editor on a sketch, with `last` for its latest event and `click` for squares such as `13`, row 1 and column 3. */
export function editorOn(text, way = 'copy') {
  const editor = new Editor(sketchFrom(text));
  editor.listen((event) => Object.assign(editor, { last: event }));
  editor.send({ kind: 'way', way });
  const click = (...squares) => {
    for (const square of squares) {
      editor.send({ kind: 'point', square: at(editor.sketch, Math.floor(square / 10), square % 10) });
      editor.send({ kind: 'pick' });
    }
  };
  return Object.assign(editor, { click });
}

/** Generates an editor in which someone has done things at random, mostly drawing. */
export function arbitraryEditor() {
  const side = fc.integer({ min: 1, max: 4 });
  const grid = fc.record({ width: side, height: side });
  const intent = fc.oneof(
    { weight: 8, arbitrary: fc.constant({ kind: 'pick' }) },
    fc.constantFrom('goal', 'skip', 'lift', 'erase', 'backspace', 'undo', 'redo').map((kind) => ({ kind })),
    fc.constantFrom('draw', 'draw', 'copy').map((way) => ({ kind: 'way', way })),
    fc.record({ kind: fc.constantFrom('arrow', 'turn'), direction: fc.nat(7) }),
    fc.record({ kind: fc.constant('digit'), digit: fc.nat(9) }),
    fc.record({ kind: fc.constantFrom('give', 'lock'), number: fc.nat(1) }),
    fc.record({ kind: fc.constant('resize'), grid }),
  );
  const steps = fc.array(fc.tuple(fc.option(fc.nat()), intent), { minLength: 10, maxLength: 60 });
  return fc.tuple(grid, steps).map(([size, chosen]) => {
    const editor = new Editor(blankSketch(size));
    editor.send({ kind: 'way', way: 'draw' });
    for (const [place, next] of chosen) {
      if (place !== null) editor.send({ kind: 'point', square: place % editor.sketch.givens.length });
      editor.send(next);
    }
    return editor;
  });
}
