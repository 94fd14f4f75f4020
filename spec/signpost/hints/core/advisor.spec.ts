import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { Advisor } from '../../../../src/signpost/hints/core/advisor.ts';
import { findHint } from '../../../../src/signpost/hints/core/find-hint.ts';
import { freshRecord, replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { formatSave, parseSave } from '../../../../src/signpost/puzzle/core/formats/save.ts';
import { isSolved } from '../../../../src/signpost/puzzle/core/labels.ts';
import { generate } from '../../../../src/signpost/solver/core/generator/generate.ts';
import { arbitraryGame, puzzleOf } from '../../puzzles.ts';

/** Follows hints to the end, and gives their kinds. */
function followHints(history) {
  const [advisor, kinds] = [new Advisor(history.puzzle), []];
  while (!isSolved(history.puzzle, history.position) && kinds.length < 500) {
    const { kind, move } = finish(findHint(advisor, history.position, history.lastMove));
    kinds.push(kind);
    throwUnless(history.play(move)).toBe('made');
  }
  return kinds;
}

describe('Hints', () => {
  it('solve a generated puzzle by deduction alone', () => {
    for (let seed = 0; seed < 6; seed++) {
      const { puzzle, solution } = finish(
        generate({ width: 6, height: 6, level: 'hard', freeEnds: true }, seededRandom(seed)),
      );
      expect(finish(new Advisor(puzzle).verdict())).toEqual({ kind: 'unique', solution });
      const kinds = followHints(replay(freshRecord(puzzle)));
      expect(kinds.filter((kind) => ['wrong', 'wrong-mark', 'searched'].includes(kind))).toEqual([]);
    }
  });

  it('remove a wrong link that consecutive numbers would make again', () => {
    const history = replay(freshRecord(puzzleOf('4x4:1cfefdd3hgdgcebbg16a')));
    history.play({ kind: 'link', from: 12, to: 15 });
    expect(followHints(history)[0]).toBe('wrong');
  });

  it('finish the puzzle from any position, with one solution or several', () => {
    fc.assert(
      fc.property(arbitraryGame(5), (record) => {
        const history = replay(record);
        followHints(history);
        throwUnless(isSolved(history.puzzle, history.position)).toBeTrue();
      }),
    );
  });
});

describe('A save', () => {
  it('reads back as the game that was written', () => {
    fc.assert(
      fc.property(arbitraryGame(6), (record) => {
        const save = { ...record, seconds: 61, hints: 2, links: 3, level: 'hard' };
        throwUnless(parseSave(formatSave(save)).value).toEqual(save);
      }),
    );
  });
});
