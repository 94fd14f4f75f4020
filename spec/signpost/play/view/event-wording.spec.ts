import { describeEvent } from '../../../../src/signpost/play/view/event-wording.ts';
import { freshRecord, replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { sceneOf } from '../../../../src/signpost/puzzle/view/scene.ts';
import { puzzleOf } from '../../puzzles.ts';

const link = { from: 0, to: 1 };
const history = replay({
  ...freshRecord(puzzleOf('5x1:1cccc5a')),
  moves: [{ kind: 'link', ...link }],
  played: 1,
});
const scene = sceneOf(history.puzzle, history.position);

describe("An event's message", () => {
  it('shows a link by its labels, and speaks its rows and columns', () => {
    expect(describeEvent({ kind: 'linked', link }, scene)).toEqual({
      text: 'Linked 1 to 2.',
      spoken: 'Linked row 1, column 1 to row 1, column 2.',
    });
  });

  it('says whether it names a square', () => {
    const events = [
      { kind: 'ruled-out', link },
      { kind: 'cuts-offered', cuts: [link] },
      { kind: 'undone' },
      { kind: 'unsolvable' },
    ];
    expect(events.map((event) => describeEvent(event, scene).namesSquare)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});
