import fc from 'fast-check';
import { seededRandom } from '../../src/common/core/random.ts';
import { plainGame, withSquares } from '../../src/snake/board/core/game.ts';
import { FINISHES } from '../../src/snake/board/core/rules.ts';
import { phaseOf } from '../../src/snake/family/core/state.ts';
import { applyFamilyIntent, startFamily } from '../../src/snake/family/core/update.ts';
import { arbitraryBoard } from './arbitrary-board.ts';

/** Makes a set-up with a seat for each letter: A is Ann, B is Ben, C is Cleo, and * is a computer. Unless a six
 * matters, the die has nine faces, so that games can be short. */
export function setupOf(
  board,
  seats,
  { counting = false, wrongGoesBack = false, squares = {}, ...chosen } = {},
) {
  const names = { A: 'Ann', B: 'Ben', C: 'Cleo', '*': '' };
  const players = [...seats].map((letter, pawn) => ({
    name: names[letter],
    pawn,
    computer: letter === '*',
    counts: counting,
    team: false,
  }));
  const usual = chosen.sixAgain || chosen.sixToStart;
  const entries = Object.entries(squares).map(([square, parts]) => [Number(square), parts]);
  const game = withSquares(plainGame(board, { dice: [usual ? 6 : 9], ...chosen }), entries);
  return { game, name: 'board', players, rules: game.rules, wrongGoesBack, newBoards: false };
}

/** Reads an intent in short: a number is a real die's roll, and a text is a kind. */
function intentOf(short) {
  if (typeof short === 'number') return { kind: 'real-roll', face: short };
  return typeof short === 'string' ? { kind: short } : short;
}

/** The intent of a click on a square. */
export const pick = (square) => ({ kind: 'pick', square });

/** Dice that give these rolls, and no more. */
export function loadedDice(...rolls) {
  return () => rolls.shift() ?? fail('the dice were thrown too often');
}

/** Applies some intents to a game. Gives the last state, and the last intent's events. */
export function goOn(family, intents, dice = seededRandom(1)) {
  return intents.reduce((update, intent) => applyFamilyIntent(update.family, intentOf(intent), dice), {
    family,
    events: [],
  });
}

/** Starts a set-up's game, and applies some intents. */
export function playFamily(setup, intents, dice = seededRandom(1)) {
  return goOn(startFamily(setup).family, intents, dice);
}

/** Gives the square of each seat. */
export const squaresOf = ({ match }) => match.players.map(({ pawn }) => pawn.square);

const arbitraryGame = fc
  .tuple(
    arbitraryBoard(5, 6),
    fc.array(fc.tuple(fc.integer({ min: 1, max: 24 }), fc.constantFrom('miss', 'again'))),
  )
  .map(([board, actions]) =>
    withSquares(
      plainGame(board),
      actions
        .filter(([square]) => square < board.columns * board.rows)
        .map(([square, kind]) => [square, { action: { kind } }]),
    ),
  );

const arbitraryRules = fc
  .tuple(
    fc.constantFrom(...FINISHES),
    fc.constantFrom([6], [6], [4], [3, 6]),
    fc.boolean(),
    fc.boolean(),
    fc.boolean(),
  )
  .map(([finish, dice, sixAgain, sixToStart, bump]) => {
    const usual = `${dice}` === '6';
    return { finish, dice, sixAgain: usual && sixAgain, sixToStart: usual && sixToStart, bump };
  });

/** Generates set-ups on small boards, whose games are soon won. */
export const arbitrarySetup = fc.record(
  {
    game: arbitraryGame,
    name: fc.string(),
    players: fc.array(
      fc.record(
        {
          name: fc.string({ unit: 'binary' }),
          pawn: fc.nat(5),
          computer: fc.boolean(),
          counts: fc.boolean(),
          team: fc.boolean(),
        },
        { noNullPrototype: true },
      ),
      { minLength: 1, maxLength: 6 },
    ),
    rules: arbitraryRules,
    wrongGoesBack: fc.boolean(),
    newBoards: fc.boolean(),
  },
  { noNullPrototype: true },
);

const USUAL_INTENTS = {
  roll: 'roll',
  computer: 'computer-roll',
  count: 'step',
  question: { kind: 'judge', verdict: 'done' },
  won: 'play-on',
  over: 'rematch',
};

/** Generates every update of a game in which the players mostly do what is due, and now and then anything. */
export const arbitraryUpdates = fc
  .tuple(
    arbitrarySetup,
    fc.nat(),
    fc.array(
      fc.oneof(
        { weight: 12, arbitrary: fc.constant(null) },
        { weight: 1, arbitrary: fc.integer({ min: 0, max: 10 }) },
        { weight: 1, arbitrary: fc.nat(25).map(pick) },
        { weight: 1, arbitrary: fc.constant('take-back') },
        { weight: 1, arbitrary: fc.constantFrom(...Object.values(USUAL_INTENTS)) },
      ),
      { maxLength: 80, size: 'max' },
    ),
  )
  .map(([setup, seed, intents]) => {
    const dice = seededRandom(seed);
    const updates = [startFamily(setup)];
    for (const intent of intents) {
      const { family } = updates.at(-1);
      updates.push(goOn(family, [intent ?? USUAL_INTENTS[phaseOf(family)]], dice));
    }
    return updates;
  });
