import { Play } from '../../../../src/signpost/play/core/play.ts';
import { choose } from '../../../../src/signpost/puzzle/core/choice.ts';
import { freshRecord } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { coordinatesOf } from '../../../../src/signpost/puzzle/core/grid.ts';
import { Logic } from '../../../../src/signpost/solver/core/logic.ts';
import { networkOf } from '../../../../src/signpost/solver/core/network.ts';
import { puzzleOf } from '../../puzzles.ts';

const PUZZLE = puzzleOf('7x7:1eccfg14f10fecdbdggce3ecbce26bdhdeg20gc15a35f32fdgebcbbba19acabcgh49a');

/** The arrow keys that lead from one square to another. */
function arrows(from, to) {
  const [start, end] = [coordinatesOf(PUZZLE, from), coordinatesOf(PUZZLE, to)];
  const [right, up] = [end.x - start.x, end.y - start.y];
  return [
    ...Array(Math.abs(right)).fill({ kind: 'step', right: Math.sign(right), up: 0 }),
    ...Array(Math.abs(up)).fill({ kind: 'step', right: 0, up: Math.sign(up) }),
  ];
}

/** The keys from a chosen square to its partner by Tab or Shift+Tab: none if it is the only one. */
function tabs(_first, second, { possible }) {
  const [ahead, behind] = [possible.indexOf(second) + 1, possible.length - possible.indexOf(second)];
  const key = { kind: 'next-partner', reverse: behind < ahead };
  return possible.length === 1 ? [] : Array(Math.min(ahead, behind)).fill(key);
}

/** Wins by keys, making links in the order in which the solver finds them, each in its cheapest allowed way. */
function countKeys(reach, directions) {
  const [play, logic, log] = [new Play(freshRecord(PUZZLE)), new Logic(networkOf(PUZZLE)), []];
  logic.state.log = log;
  Array.from(logic.solve('hard'));
  let count = 0;
  for (const { link } of log) {
    if (play.position.next[link.from] === link.to) continue;
    const ways = directions.map((backward) => {
      const [first, second] = backward ? [link.to, link.from] : [link.from, link.to];
      const [enter, choice] = [{ kind: 'pick', backward }, choose(PUZZLE, play.position, first, backward)];
      return [...arrows(play.marks.cursor, first), enter, ...reach(first, second, choice), enter];
    });
    const [keys] = ways.sort((one, other) => one.length - other.length);
    for (const key of keys) play.handle(key);
    count += keys.length;
  }
  expect(play.won).toBeTrue();
  return count;
}

describe('The keys that win a 7×7', () => {
  it('are counted for a player who links forward only', () => {
    expect([countKeys(arrows, [false]), countKeys(tabs, [false])]).toEqual([348, 238]);
  });

  it('are fewer for one who starts each link from the handier end', () => {
    expect([countKeys(arrows, [false, true]), countKeys(tabs, [false, true])]).toEqual([326, 225]);
  });
});
