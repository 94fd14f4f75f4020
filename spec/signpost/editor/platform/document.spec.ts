import fc from 'fast-check';
import { withPath } from '../../../../src/signpost/editor/core/drawing.ts';
import { findGap, sketchOf } from '../../../../src/signpost/editor/core/sketch.ts';
import { formatSketch, parseDraft } from '../../../../src/signpost/editor/core/sketch-text.ts';
import { readText } from '../../../../src/signpost/editor/platform/document.ts';
import { freshRecord } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { formatSave } from '../../../../src/signpost/puzzle/core/formats/save.ts';
import { gamesInText } from '../../../../src/signpost/puzzle/platform/load-puzzles.ts';
import { arbitrarySolvable, puzzleOf } from '../../puzzles.ts';
import { arbitraryEditor, written } from '../sketches.ts';

const ID = '3x1:1cc3a';

describe("The editor's files", () => {
  it('are puzzles to every command once they are finished, with their locks and their path', () => {
    fc.assert(
      fc.property(arbitrarySolvable(6), ({ puzzle, solution }) => {
        const sketch = { ...withPath(sketchOf(puzzle), solution), locked: new Set([solution[0]]) };
        expect([...gamesInText(formatSketch(sketch))].map(({ value }) => value?.puzzle)).toEqual([puzzle]);
      }),
    );
  });

  it('open again unfinished, and may then be saved over', () => {
    fc.assert(
      fc.property(
        arbitraryEditor().filter(({ sketch }) => findGap(sketch) !== null),
        ({ sketch }) => {
          expect(readText(formatSketch(sketch)).value).toEqual(
            jasmine.objectContaining({ sketch, fullyRead: true }),
          );
        },
      ),
    );
  });

  it('are saved over only if they hold nothing but the puzzle', () => {
    const save = formatSave({ ...freshRecord(puzzleOf(ID)), links: 0 });
    const fullyRead = (text) => readText(text).value.fullyRead;
    expect([`${ID}\n`, '1E  e 3\r\n'].map(fullyRead)).toEqual([true, true]);
    const fuller = [
      `${ID}\n${ID}`,
      `# Monday\n${ID}`,
      'Monday\n1e e 3',
      '1e ? 3\n# to do',

      save,
    ];
    expect(fuller.filter(fullyRead)).toEqual([]);
  });

  it('are refused with the place of a fault', () => {
    const faulty = ['1e ?\n? 7?', '1e ?\n?', '1e ? ?\n# path: r1c2 r1c3', '1e ? ?\n# locked: r2c1'];
    expect(
      faulty.map((text) => readText(text).error[0].at).map(({ line, column }) => [line, column]),
    ).toEqual([
      [2, 3],
      [2, 1],
      [2, 14],
      [2, 11],
    ]);
  });

  it('include drafts of version 1', () => {
    const draft = '{"version":1,"sketch":"1e ? ?\\n# locked: r1c1\\n# path: r1c1 r1c3\\n"}';
    expect(written(parseDraft(draft).value)).toBe('1e ? ? / # locked: r1c1 / # path: r1c1 r1c3');
  });
});
