import fc from 'fast-check';
import {
  describeEvent,
  describeLanding,
  describePrompt,
  describeScore,
  describeSquares,
  nameOf,
} from '../../../../src/snake/family/view/family-wording.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { arbitraryUpdates, pick, playFamily, setupOf } from '../../play-family.ts';

const BOARD = boardOf(3, [2, 5], [6, 1]);

/** Words the events of a game's last intent. */
function told(rules, ...intents) {
  const { family, events } = playFamily(setupOf(BOARD, 'ABC', rules), intents);
  return events.map((event) => describeEvent(family, event)).join(' ');
}

describe('the words of a family game', () => {
  it('tell each kind of move', () => {
    expect(told({}, 1)).toBe('Ann rolled 1 and moved to 1. Ben is next.');
    expect(told({}, 2)).toBe('Ann rolled 2 and climbed from 2 to 5! Ben is next.');
    expect(told({ sixAgain: true }, 6)).toBe('Ann rolled 6 and slid from 6 to 1. A six! Ann rolls again.');
    expect(told({}, 8, 1, 1, 4)).toBe('Ann rolled 4 and reached the goal! Ann wins!');
    expect(told({ finish: 'exact' }, 8, 1, 1, 4)).toBe(
      'Ann rolled 4, but needs 1 for the goal. Ben is next.',
    );
    expect(told({ finish: 'bounce' }, 8, 1, 1, 4)).toBe(
      'Ann rolled 4 and bounced back to 6. Down the snake to 1. Ben is next.',
    );
  });

  it('tell of each rule', () => {
    const at3 = (action) => ({ squares: { 3: { action } } });
    expect(told({ dice: [6, 6] }, 3)).toBe('The first die shows 3. And the second?');
    expect(told({ dice: [6, 6] }, 3, 1)).toBe('Ann rolled 3 + 1 = 4 and moved to 4. Ben is next.');
    expect(told({ dice: [4] }, 5)).toBe('The die shows only 1 to 4.');
    expect(told({ sixToStart: true }, 5)).toBe('Ann rolled 5, but needs a six to start. Ben is next.');
    expect(told({ bump: true }, 1, 1)).toContain('Bump! Ann goes back to the start.');
    expect(told(at3({ kind: 'move', by: 4 }), 3)).toBe(
      'Ann rolled 3 and moved to 3. Forward to 7! Ben is next.',
    );
    expect(told(at3({ kind: 'again' }), 3)).toContain('A lucky square! Ann rolls again.');
    expect(told(at3({ kind: 'miss' }), 3)).toBe('Ann rolled 3 and moved to 3. Miss a turn! Ben is next.');
    expect(told(at3({ kind: 'miss' }), 3, 1, 1)).toContain('Ann sits this turn out. Ben is next.');
  });

  it('name a picture to screen readers alone, since the name may be the answer', () => {
    const rules = { squares: { 3: { picture: 'cow', answer: 'A cow' } } };
    const { family, events } = playFamily(setupOf(BOARD, 'AB', rules), [3]);
    expect([told(rules, 3), describePrompt(family), describeLanding(events)]).toEqual([
      'Ann rolled 3 and moved to 3. Space shows the answer.',
      'A card for Ann: a picture',
      'Picture: cow',
    ]);
  });

  it('tell of places, and of a roll taken back', () => {
    expect(told({}, 9, 'play-on', 9)).toBe(
      'Ben rolled 9 and reached the goal! 2nd place for Ben! Well played, everyone!',
    );
    expect(told({}, 1, 3, 'take-back')).toBe('The 3 is taken back. Ben rolls again.');
  });

  it('count along, and name the next square after a miscount', () => {
    const counting = { counting: true, finish: 'bounce' };
    expect(told(counting, 4)).toBe('Ann rolled 4. Move your pawn 4 squares!');
    expect(told(counting, 4, 'step', 'step')).toBe('1, 2…');
    expect(told(counting, 4, 'step', pick(5))).toBe('Oops, that is too far. Hop to 2 and count on.');
    const bounce = [8, pick(8), 1, 'step', 1, 'step', 3, 'step'];
    expect(told(counting, ...bounce)).toBe('1… Now turn round and hop back!');
    expect(told(counting, ...bounce, 'step')).toBe('1, 2…');
  });

  it('give every square, the score, and whose turn it is', () => {
    const { family } = playFamily(setupOf(BOARD, 'A*'), [9, 'rematch']);
    expect(describeSquares(family)).toBe('Ann: square 0, Heart: square 0');
    expect(describeScore(family)).toBe('Ann: 1 win, Heart: 0 wins');
    expect(describePrompt(family)).toBe('Heart is rolling…');
  });

  it('leave a name as it was typed, on one line', () => {
    const named = (name) => ({ ...setupOf(BOARD, 'A'), players: [{ name, pawn: 0, computer: false }] });
    const { family, events } = playFamily(named('<b>{roll} $&'), [1]);
    expect(describeEvent(family, events[0])).toBe('<b>{roll} $& rolled 1 and moved to 1.');
    expect([nameOf(named(' '), 0), nameOf(named('A\nB'), 0)]).toEqual(['Ball', 'A\\x0aB']);
  });

  it('are whole for every event', () => {
    fc.assert(
      fc.property(arbitraryUpdates, (updates) => {
        for (const { family, events } of updates)
          for (const event of events)
            throwUnless(describeEvent(family, event)).not.toMatch(/^$|undefined|NaN|\{[a-z]{2,}\}/);
      }),
      { numRuns: 30 },
    );
  });
});

describe('a team', () => {
  it('is spoken of in the plural, and called by its pawn if it has no name', () => {
    const setup = setupOf(BOARD, 'AB');
    const players = setup.players.map((player) => ({ ...player, name: '', team: player.pawn === 1 }));
    const { family } = playFamily({ ...setup, players }, []);
    const said = [0, 1].map((seat) => describeEvent(family, { kind: 'missed', seat }));
    expect(said).toEqual(['Ball sits this turn out.', 'Hearts sit this turn out.']);
  });
});
