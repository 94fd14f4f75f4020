import { momentsOf } from '../../../../src/snake/family/core/moments.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { playFamily, setupOf } from '../../play-family.ts';

/** Names the moments of the last of some intents, each with its seat. */
const moments = (rules, ...intents) =>
  momentsOf(playFamily(setupOf(boardOf(5), 'AB', rules), intents).events).map(
    ({ kind, seat }) => `${kind} ${seat}`,
  );

describe('the moments of the rules', () => {
  it('come in order, for the seat that each is about', () => {
    expect(moments({ bump: true, squares: { 3: { action: { kind: 'miss' } } } }, 3, 2)).toEqual(['missed 0']);
    expect(moments({ sixAgain: true }, 6)).toEqual(['again 0']);
    expect(moments({ bump: true }, 3, 3)).toEqual(['bumped 0']);
    expect(moments({ sixToStart: true }, 3)).toEqual(['needs-six 0']);
  });

  it('include a pawn that a wrong answer sends back', () => {
    const rules = { wrongGoesBack: true, squares: { 3: { text: 'Why?' } } };
    expect(moments(rules, 3, { kind: 'judge', verdict: 'wrong' })).toEqual(['sent-back 0']);
  });

  it('do not come for a plain move, nor when a roll is taken back', () => {
    expect(moments({ sixToStart: true }, 6)).toEqual([]);
    expect(moments({ bump: true }, 3, 3, 'take-back')).toEqual([]);
  });
});
