import { Play } from '../../../../src/signpost/play/core/play.ts';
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

/** Gives the event of choosing one square, and bringing the cursor to another. */
function offerOf(square, cursor) {
  const play = new Play({ ...freshRecord(history.puzzle), moves: history.moves, played: 1 });
  play.handle({ kind: 'choose', square, backward: false });
  play.handle({ kind: 'point', square: cursor });
  return play.handle({ kind: 'aim' })[0];
}

describe("An event's message", () => {
  it('shows a link by its labels, and speaks its rows and columns', () => {
    expect(describeEvent({ kind: 'linked', link }, scene)).toEqual({
      text: 'Linked 1 to 2.',
      spoken: 'Linked row 1, column 1 to row 1, column 2.',
    });
  });

  it('tells the labels that a link would give', () => {
    expect(
      [offerOf(1, 3), offerOf(2, 3), offerOf(0, 2)].map((event) => describeEvent(event, scene).text),
    ).toEqual([
      'This would link 2 to 3.',
      'This would link a to a+1.',
      'This would link 1 to 2. Press L to link here. That cuts the link from row 1, column 1 to row 1, column 2.',
    ]);
  });

  it('says whether it names a square', () => {
    const events = [{ kind: 'ruled-out', link }, offerOf(0, 2), { kind: 'undone' }];
    expect(events.map((event) => describeEvent(event, scene).namesSquare)).toEqual([true, true, false]);
  });
});
