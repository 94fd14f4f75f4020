import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { withSquares } from '../../../../src/snake/board/core/game.ts';
import { decidePress } from '../../../../src/snake/family/core/controls.ts';
import { isSum, wholeNumberOf } from '../../../../src/snake/family/core/question.ts';
import { formatFamily, parseFamily } from '../../../../src/snake/family/core/save.ts';
import { newFamily, phaseOf } from '../../../../src/snake/family/core/state.ts';
import { applyFamilyIntent } from '../../../../src/snake/family/core/update.ts';
import { formatAnswers } from '../../../../src/snake/family/view/answer-table.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { arbitrarySetup, goOn, playFamily, setupOf, squaresOf } from '../../play-family.ts';

const SUM = { text: '6 × 7', answer: '42' };
const show = (typed = '') => ({ kind: 'show-answer', typed });
const [RIGHT, WRONG] = ['right', 'wrong'].map((verdict) => ({ kind: 'judge', verdict }));
const play = (squares, intents, options = {}, seats = 'AB') =>
  playFamily(setupOf(boardOf(4), seats, { squares, ...options }), intents);
const mainKey = (family, typed = '') =>
  decidePress(family, { before: null, slip: false, waiting: false, typed });
const kinds = ({ events }) => events.map(({ kind }) => kind);
const shelfOf = ({ game }) => ({ keyOf: () => 'abc', find: () => ({ ok: true, value: game }) });

describe('a card', () => {
  it('holds up the turn, and takes no roll and no verdict before its answer shows', () => {
    const { family } = play({ 3: SUM }, [3, 4, 'roll', WRONG]);
    expect([phaseOf(family), squaresOf(family), family.match.turn]).toEqual(['question', [3, 0], 0]);
    expect(kinds(goOn(family, [show(), RIGHT]))).toEqual(['judged', 'turn']);
  });

  it('is judged by the main key as the typed number deserves', () => {
    const verdicts = ['', '42', ' 042', '41', '-'].map(
      (typed) => mainKey(play({ 3: SUM }, [3, show(typed)]).family).verdict,
    );
    expect(verdicts).toEqual(['right', 'right', 'right', 'wrong', 'right']);
  });

  it('takes one press if it has no answer, and can still be judged', () => {
    const { family } = play({ 3: { picture: 'cat' } }, [3]);
    expect(mainKey(family)).toEqual({ kind: 'judge', verdict: 'done' });
    expect(goOn(family, [WRONG]).family.answers).toEqual([
      { roll: 0, seat: 0, square: 3, verdict: 'wrong', typed: '' },
    ]);
  });

  it('reads whole numbers as people write them', () => {
    expect(['−3', '+7', '１２', '1 000', '1.5', '1 2', ''].map(wholeNumberOf)).toEqual([
      '-3',
      '7',
      '12',
      '1000',
      null,
      null,
      null,
    ]);
    expect(isSum({ answer: '9'.repeat(16) })).toBeFalse();
  });

  it('sends a wrong pawn back only if the table chose that, and then without bump, second roll or missed turn', () => {
    const wrongOn = (kind, wrongGoesBack) => {
      const setup = setupOf(boardOf(4), 'AB', {
        squares: { 3: { ...SUM, action: { kind } } },
        wrongGoesBack,
        bump: true,
      });
      const { family } = playFamily(setup, [1]);
      const seated = applyFamilyIntent(family, { kind: 'real-roll', face: 3 }, null, false).family;
      const { match } = goOn(
        {
          ...seated,
          match: {
            ...seated.match,
            turn: 0,
            players: seated.match.players.map((player) => ({ ...player, missesTurn: false })),
          },
        },
        [2, show(), WRONG],
      ).family;
      return [squaresOf({ match }), match.turn, match.players[0].missesTurn];
    };
    expect(wrongOn('again', false)).toEqual([[3, 0], 0, false]);
    expect(wrongOn('miss', false)).toEqual([[3, 0], 1, true]);
    for (const kind of ['again', 'miss']) expect(wrongOn(kind, true)).toEqual([[1, 3], 1, false]);
  });

  it('is not opened for a computer, for hidden words, or for a goal with no answer', () => {
    const everywhere = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((square) => [square, SUM]));
    expect(kinds(play(everywhere, ['computer-roll'], {}, '*A'))).toEqual(['moved', 'turn']);
    const hidden = applyFamilyIntent(play(everywhere, []).family, { kind: 'roll' }, seededRandom(1), false);
    expect(kinds(hidden)).toEqual(['moved', 'turn']);
    expect(kinds(play({ 16: { text: 'Finish!' } }, [8, 1, 8]))).toEqual(['moved', 'won']);
  });

  it('holds up the win on a goal with an answer', () => {
    const { family } = play({ 16: SUM }, [8, 1, 8, show()], { wrongGoesBack: true });
    expect(kinds(goOn(family, [RIGHT]))).toEqual(['judged', 'won']);
    expect(squaresOf(goOn(family, [WRONG]).family)).toEqual([8, 1]);
  });

  it('opens again for Take Back, which then takes back the roll', () => {
    const open = play({ 3: SUM }, [3, show('41')], { wrongGoesBack: true }, 'A*').family;
    const again = goOn(open, [WRONG, 'computer-roll', 'take-back']).family;
    expect({ ...again, owedRolls: [] }).toEqual(open);
    expect(goOn(again, ['take-back']).family.rolls).toEqual([]);
  });

  it('refuses a save whose card or answers do not fit its rolls', () => {
    const { family } = play({ 3: SUM }, [2]);
    const shelf = shelfOf(family.setup);
    const damage = (changes) =>
      parseFamily(JSON.stringify({ ...JSON.parse(formatFamily(family, shelf)), ...changes }), shelf).error
        .text;
    expect(damage({ question: { shown: false, typed: '' } })).toBe('question');
    expect(damage({ answers: [{ roll: 0, verdict: 'right', typed: '' }] })).toBe('answers');
  });

  it('never stops the main key, and is saved whole at every moment', () => {
    const cards = fc.array(fc.constantFrom({}, SUM, { text: 'Sing' }), { minLength: 25, maxLength: 25 });
    const keys = fc.array(
      fc.constantFrom('', '', '', '42', '7', WRONG, { kind: 'take-back' }, { kind: 'play-on' }),
      { maxLength: 60, size: 'max' },
    );
    fc.assert(
      fc.property(arbitrarySetup, cards, keys, fc.nat(), (plain, squares, presses, seed) => {
        const setup = {
          ...plain,
          game: withSquares(
            plain.game,
            squares.map((card, index) => [index + 1, card]),
          ),
        };
        const [dice, shelf] = [seededRandom(seed), shelfOf(setup)];
        let family = newFamily(setup);
        for (const press of presses) {
          if (typeof press === 'string' && family.match.winner !== null) continue;
          const update = goOn(family, [typeof press === 'string' ? mainKey(family, press) : press], dice);
          if (typeof press === 'string') throwUnless(update.events.length).toBeGreaterThan(0);
          family = update.family;
          throwUnless(parseFamily(formatFamily(family, shelf), shelf)).toEqual({ ok: true, value: family });
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe('the answers as CSV', () => {
  it('keep text as text, in UTF-8 that a spreadsheet knows', () => {
    const squares = { 2: { text: '=1+1', answer: '2' }, 3: { text: '<b>& "Zoë",\nשלום', answer: '1/2' } };
    expect(formatAnswers(play(squares, [2, show('-3'), WRONG, 3, show(), RIGHT]).family)).toBe(
      '\ufeffPlayer,Square,Question,Answer,Typed,Result\n' +
        `"Ann",2,"'=1+1","2","'-3","wrong"\n"Ben",3,"<b>& ""Zoë"",\nשלום","'1/2","","right"\n`,
    );
  });
});
