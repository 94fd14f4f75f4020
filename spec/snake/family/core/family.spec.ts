import fc from 'fast-check';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { chainOf } from '../../../../src/snake/board/core/odds/chain.ts';
import { hasWon, move, newPawn } from '../../../../src/snake/board/core/pawn.ts';
import { DIE_FACES, FINISHES } from '../../../../src/snake/board/core/rules.ts';
import { shownMatch } from '../../../../src/snake/family/core/counting.ts';
import { canTakeBack, isStuck, phaseOf, scoreOf } from '../../../../src/snake/family/core/state.ts';
import { arbitraryBoard, boardOf } from '../../arbitrary-board.ts';
import {
  arbitraryUpdates,
  goOn,
  loadedDice,
  pick,
  playFamily,
  setupOf,
  squaresOf,
} from '../../play-family.ts';

const SMALL = boardOf(3);
const LARGE = boardOf(10, [4, 14], [17, 7]);
const kindsOf = ({ events }) => events.map(({ kind }) => kind);

describe('the finish rules', () => {
  it('lead where the chain of the odds does', () => {
    fc.assert(
      fc.property(arbitraryBoard(5), fc.constantFrom(...FINISHES), (board, finish) => {
        const { next } = chainOf(plainGame(board, { finish }));
        const moved = Array.from(next, (_, index) => {
          const pawn = { ...newPawn(plainGame(board, { finish })), square: Math.floor(index / DIE_FACES) };
          return move(pawn, (index % DIE_FACES) + 1).square;
        });
        throwUnless(moved).toEqual([...next]);
      }),
    );
  });

  it('use up the turn of a roll that is too high to be exact', () => {
    const { family } = playFamily(setupOf(SMALL, 'AB', { finish: 'exact' }), [7, 1, 3]);
    expect([squaresOf(family), family.match.turn]).toEqual([[7, 1], 1]);
    expect(goOn(family, [1, 2]).family.places).toEqual([0, 1]);
  });

  it('walk back from the goal in a bounce, and take the jump there', () => {
    const { family } = playFamily(setupOf(boardOf(3, [6, 2]), 'A', { finish: 'bounce' }), [7, 5]);
    const { square, route } = family.match.players[0].pawn;
    expect([route.steps, square, phaseOf(family)]).toEqual([[8, 9, 8, 7, 6], 2, 'roll']);
  });
});

describe('a family game', () => {
  it('lets a six roll again, only if the set-up says so', () => {
    const again = playFamily(setupOf(LARGE, 'AB', { sixAgain: true }), [6, 6]);
    expect(again.events.at(-1)).toEqual({ kind: 'turn', seat: 0, again: 'six' });
    expect(squaresOf(goOn(again.family, [3, 1]).family)).toEqual([15, 1]);
    expect(playFamily(setupOf(LARGE, 'AB'), [6]).events.at(-1)).toEqual({
      kind: 'turn',
      seat: 1,
      again: null,
    });
  });

  it('takes only a real roll that the die can show', () => {
    const setup = setupOf(LARGE, 'AB', { dice: [6] });
    for (const face of [0, 7, 1.5, Number.NaN]) {
      const { family, events } = playFamily(setup, [face]);
      expect([family.rolls, events]).toEqual([[], [{ kind: 'no-such-face', seat: 0, faces: 6 }]]);
    }
    expect(squaresOf(playFamily(setup, [1, 6]).family)).toEqual([1, 6]);
  });

  it('adds two dice, which are entered one after the other', () => {
    const setup = setupOf(LARGE, 'AB', { dice: [6, 4] });
    expect(playFamily(setup, [5]).events).toEqual([{ kind: 'entered', seat: 0, face: 5 }]);
    expect(playFamily(setup, [5, 5, 3]).family.rolls).toEqual([[5, 3]]);
    expect(playFamily(setup, [5, 'take-back', 1, 2]).family.rolls).toEqual([[1, 2]]);
    expect(squaresOf(playFamily(setup, [5, 'roll'], loadedDice(6, 4)).family)).toEqual([10, 0]);
  });

  it('passes a missed turn by itself, even after a six', () => {
    const setup = setupOf(LARGE, 'AB', { sixAgain: true, squares: { 6: { action: { kind: 'miss' } } } });
    expect(playFamily(setup, [6, 1]).events.slice(1)).toEqual([
      { kind: 'missed', seat: 0 },
      { kind: 'turn', seat: 1, again: null },
    ]);
    expect(squaresOf(playFamily(setup, [6, 1, 1, 2]).family)).toEqual([8, 2]);
    expect(kindsOf(playFamily(setup, [6, 6]))).toEqual(['moved', 'missed', 'missed', 'turn']);
  });

  it('bumps the pawn on which another comes to rest, and takes that back', () => {
    const update = playFamily(setupOf(LARGE, 'AB', { bump: true }), [4, 9, 1, 6]);
    expect([squaresOf(update.family), update.events[1]]).toEqual([[0, 15], { kind: 'bumped', seat: 0 }]);
    expect(squaresOf(goOn(update.family, ['take-back']).family)).toEqual([15, 9]);
  });

  it('lets neither a person roll for the computer, nor the computer for a person', () => {
    const intents = ['computer-roll', 'roll', 'roll', 5, 'computer-roll'];
    expect(squaresOf(playFamily(setupOf(LARGE, 'A*'), intents, loadedDice(2, 3)).family)).toEqual([2, 3]);
  });

  it('stops at the first win', () => {
    const update = playFamily(setupOf(SMALL, 'ABC'), [1, 9]);
    expect([kindsOf(update), phaseOf(update.family), scoreOf(update.family)]).toEqual([
      ['moved', 'won'],
      'won',
      [0, 1, 0],
    ]);
    expect(goOn(update.family, ['roll']).events).toEqual([]);
  });

  it('plays on for places, past those who have finished, until one is left', () => {
    const setup = setupOf(SMALL, 'ABCA');
    const second = playFamily(setup, [1, 9, 'play-on', 3, 1, 1, 6]);
    expect(second.events.slice(1)).toEqual([
      { kind: 'placed', seat: 2, place: 2 },
      { kind: 'turn', seat: 3, again: null },
    ]);
    const { family, events } = goOn(second.family, [1, 9]);
    expect(events.at(-1)).toEqual({ kind: 'over', seat: 3 });
    expect([family.places, family.match.winner, scoreOf(family)]).toEqual([[1, 2, 0, 3], 1, [0, 1, 0, 0]]);
    expect(goOn(family, ['play-on']).events).toEqual([]);
  });

  it('lets the next player start each rematch, and keeps the score', () => {
    const second = playFamily(setupOf(SMALL, 'AB'), [9, 'rematch']);
    expect([second.events, squaresOf(second.family)]).toEqual([[{ kind: 'started', seat: 1 }], [0, 0]]);
    const { family } = goOn(second.family, [1, 9, 'rematch']);
    expect([family.match.turn, scoreOf(family)]).toEqual([0, [2, 0]]);
    expect(goOn(family, [1, 'rematch']).family).toEqual(family);
  });

  it('is stuck when all who are on the way are trapped', () => {
    const walled = boardOf(4, ...[10, 11, 12, 13, 14, 15].map((from) => [from, 3]), [1, 16]);
    const setup = setupOf(walled, 'ABC', { dice: [6] });
    expect(isStuck(playFamily(setup, [2, 2]).family)).toBeFalse();
    expect(isStuck(playFamily(setup, [2, 2, 1]).family)).toBeFalse();
    expect(isStuck(playFamily(setup, [2, 2, 1, 'play-on']).family)).toBeTrue();
  });

  it('always has a player on the way to move, and a place for each who has arrived', () => {
    fc.assert(
      fc.property(arbitraryUpdates, (updates) => {
        updates.forEach(({ family, events }, index) => {
          const { match, places } = family;
          const arrived = match.players.flatMap(({ pawn }, seat) => (hasWon(pawn) ? [seat] : []));
          const due = phaseOf(family) === 'over' ? [...match.players.keys()] : arrived;
          throwUnless([...places].sort()).toEqual(due);
          if (match.winner === null) throwUnless(arrived).not.toContain(match.turn);
          if (events.length === 0) throwUnless(family).toBe(updates[index - 1].family);
        });
      }),
    );
  });
});

describe('counting by hand', () => {
  const setup = setupOf(LARGE, 'A*', { counting: true });

  it('moves the pawn a hop at a time, and takes the jump after the last', () => {
    const { family, events } = playFamily(setup, [4, 'step', pick(2)]);
    expect(events).toEqual([
      { kind: 'stepped', seat: 0, count: { roll: [4], steps: [1, 2, 3, 4], done: 2 } },
    ]);
    expect([squaresOf(family), squaresOf({ match: shownMatch(family) })]).toEqual([
      [0, 0],
      [2, 0],
    ]);
    const end = goOn(family, ['step', 'step']);
    expect([squaresOf(end.family), end.events[0].hopsSeen, phaseOf(end.family)]).toEqual([
      [14, 0],
      3,
      'computer',
    ]);
  });

  it('accepts the last square at once', () => {
    expect(squaresOf(playFamily(setup, [5, pick(5)]).family)).toEqual([5, 0]);
  });

  it('corrects any other square, and leaves the pawn where it is', () => {
    const { family } = playFamily(setup, [5, 'step']);
    for (const [square, miscount] of [
      [4, 'too-short'],
      [6, 'too-far'],
      [1, 'elsewhere'],
    ]) {
      expect(goOn(family, [pick(square)])).toEqual({
        family,
        events: [{ kind: 'corrected', seat: 0, count: family.count, miscount }],
      });
    }
    expect(goOn(family, ['roll', 3], loadedDice()).family).toBe(family);
  });

  it('counts to the goal and back in a bounce', () => {
    const bouncing = setupOf(SMALL, 'A', { counting: true, finish: 'bounce' });
    const { family } = playFamily(bouncing, [7, pick(7), 4, pick(8), pick(9), pick(8)]);
    expect(family.count.done).toBe(3);
    expect(goOn(family, [pick(9)]).events[0].miscount).toBe('elsewhere');
    expect(goOn(family, [pick(6)]).events[0].miscount).toBe('too-far');
  });

  it('is not asked of a computer, nor for a roll that cannot be used', () => {
    expect(kindsOf(playFamily(setup, [1, 'step', 'computer-roll']))).toEqual(['moved', 'turn']);
    const exact = setupOf(SMALL, 'A', { counting: true, finish: 'exact' });
    expect(kindsOf(playFamily(exact, [7, pick(7), 3]))).toEqual(['moved', 'turn']);
  });
});

describe('taking back', () => {
  it('undoes one roll, and no more', () => {
    const { family, events } = playFamily(setupOf(LARGE, 'AB'), [1, 2, 3, 'take-back']);
    expect([squaresOf(family), events]).toEqual([[1, 2], [{ kind: 'taken-back', seat: 0, roll: 3 }]]);
    expect([canTakeBack(family), goOn(family, ['take-back']).events]).toEqual([false, []]);
  });

  it('undoes the computers’ moves since, and they roll the same again', () => {
    const dice = loadedDice(2, 5, 1);
    const { family } = playFamily(
      setupOf(LARGE, 'A**'),
      [3, 'computer-roll', 'computer-roll', 'take-back'],
      dice,
    );
    expect([squaresOf(family), family.match.turn]).toEqual([[0, 0, 0], 0]);
    const intents = [
      8,
      'computer-roll',
      'take-back',
      9,
      'computer-roll',
      'computer-roll',
      1,
      'computer-roll',
    ];
    expect(squaresOf(goOn(family, intents, dice).family)).toEqual([10, 3, 5]);
  });

  it('undoes a win with its point, but cannot rob the computer of one', () => {
    const { family } = playFamily(setupOf(SMALL, 'AB'), [9, 'take-back']);
    expect([phaseOf(family), family.places, scoreOf(family)]).toEqual(['roll', [], [0, 0]]);
    const intents = [1, 'computer-roll', 1, 'computer-roll', 'take-back', 2, 'computer-roll'];
    expect(scoreOf(playFamily(setupOf(SMALL, 'A*'), intents, loadedDice(4, 5)).family)).toEqual([0, 1]);
  });

  it('ends with the choice to play on or to play again', () => {
    for (const choice of ['play-on', 'rematch'])
      expect(canTakeBack(playFamily(setupOf(SMALL, 'ABC'), [9, choice]).family)).toBeFalse();
  });

  it('always gives the game as it was before a person’s last roll', () => {
    const position = (family) => ({ ...family, takeBackTo: null, owedRolls: [], entered: [] });
    fc.assert(
      fc.property(arbitraryUpdates, (updates) => {
        let beforeRoll = null;
        for (let index = 1; index < updates.length; index++) {
          const [before, { family, events }] = [updates[index - 1].family, updates[index]];
          const kind = events[0]?.kind;
          if (kind === 'taken-back' && before.entered.length === 0)
            throwUnless(position(family)).toEqual(position(beforeRoll));
          if (phaseOf(before) === 'roll' && ['moved', 'count-started'].includes(kind)) beforeRoll = before;
        }
      }),
    );
  });
});
