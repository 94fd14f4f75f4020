import { plainGame, withSquares } from '../../../../src/snake/board/core/game.ts';
import { DEFAULT_RULES } from '../../../../src/snake/board/core/rules.ts';
import { describeRules } from '../../../../src/snake/paper/view/sheet-wording.ts';

const EMPTY = plainGame({ columns: 6, rows: 5, jumps: [] });

/** Lists what the printed rules of a game are about. */
function topicsOf(game) {
  return describeRules(game).map(({ topic }) => topic);
}

/** Joins the printed rules of a game. */
function textOf(game) {
  return describeRules(game)
    .map(({ text }) => text)
    .join(' ');
}

/** Makes an empty game with some other rules. */
function ruled(rules) {
  return { ...EMPTY, rules: { ...DEFAULT_RULES, ...rules } };
}

describe('The printed rules', () => {
  it('mention only the jumps that can be taken', () => {
    expect(topicsOf(EMPTY)).toEqual(['roll', 'win']);
    expect(
      topicsOf({
        ...EMPTY,
        jumps: [
          { from: 2, to: 9 },
          { from: 30, to: 1 },
        ],
      }),
    ).toEqual(['roll', 'ladder', 'win']);
    expect(topicsOf({ ...EMPTY, jumps: [{ from: 9, to: 2 }] })).toEqual(['roll', 'snake', 'win']);
  });

  it('explain only the actions that are on the board', () => {
    const text = textOf(withSquares(EMPTY, [[4, { action: { kind: 'miss' } }]]));
    expect(text).toContain('Miss a turn');
    expect(text).not.toMatch(/again|forward/);
  });

  it('name the dice', () => {
    expect(textOf(ruled({ dice: [6, 6] }))).toContain('two dice, add them up');
    expect(textOf(ruled({ dice: [3] }))).toContain('roll 1 to 3 and move');
    expect(textOf(ruled({ dice: [6, 4] }))).toContain('1 to 6 and 1 to 4, add');
  });

  it('follow each rule of the house', () => {
    expect(textOf(ruled({ sixAgain: true }))).toMatch(/squares\. Rolled a six\?/);
    expect(textOf(ruled({ sixToStart: true }))).toMatch(/need a six .* square 1\. The first/);
    expect(topicsOf(ruled({ bump: true }))).toEqual(['roll', 'bump', 'win']);
  });

  it('tell sums from questions, and both from plain words', () => {
    const sums = withSquares(EMPTY, [[2, { text: '8 ÷ 2', answer: '4' }]]);
    expect(textOf(sums)).toContain('Solve the sum');
    expect(textOf(withSquares(sums, [[3, { text: 'Moo?', answer: 'Cow' }]]))).toContain(
      'Answer the question',
    );
    expect(textOf(withSquares(EMPTY, [[3, { text: 'cat' }]]))).toBe(textOf(EMPTY));
  });
});
