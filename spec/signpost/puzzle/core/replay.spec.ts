import fc from 'fast-check';
import { freshRecord, replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { UNNUMBERED } from '../../../../src/signpost/puzzle/core/position.ts';
import { pointsAt, targetsOf } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { arbitrarySolvable, puzzleOf } from '../../puzzles.ts';

/** The rules at their plainest: a game is a list of chains, each with its squares and its letter. */
function plainGame(puzzle) {
  const { givens } = puzzle;
  let chains = givens.map((_, square) => ({ squares: [square], letter: 0 }));
  const chainOf = (square) => chains.find(({ squares }) => squares.includes(square));
  const beside = (square, step) =>
    chainOf(square).squares[chainOf(square).squares.indexOf(square) + step] ?? -1;
  const numberOf = (square) => {
    const { squares } = chainOf(square);
    const at = squares.indexOf(square);
    const places = [...squares.keys()].filter((place) => givens[squares[place]]);
    const anchor = places.filter((place) => place <= at).at(-1) ?? places[0];
    return givens[squares[anchor]] + at - anchor;
  };
  const add = (squares, wanted) => {
    let free = 1;
    while (chains.some(({ letter }) => letter === free)) free++;
    const letter = squares.length > 1 && !squares.some((square) => givens[square]) ? wanted || free : 0;
    chains = [...chains, { squares, letter }];
    return letter;
  };
  const cut = (from) => {
    if (from < 0 || beside(from, 1) < 0) return;
    const old = chainOf(from);
    const at = old.squares.indexOf(from) + 1;
    chains = chains.filter((chain) => chain !== old);
    add(old.squares.slice(at), add(old.squares.slice(0, at), old.letter) ? 0 : old.letter);
  };
  const join = (from, to, forced) => {
    const [head, tail, first, second] = [chainOf(from), chainOf(to), numberOf(from), numberOf(to)];
    if (!pointsAt(puzzle, from, to) || head === tail || beside(from, 1) >= 0 || beside(to, -1) >= 0)
      return false;
    if (!forced && (first === givens.length || second === 1 || Math.abs(second - first - 1) > 0))
      return false;
    chains = chains.filter((chain) => chain !== head && chain !== tail);
    add([...head.squares, ...tail.squares], Math.min(head.letter || tail.letter, tail.letter || head.letter));
    return true;
  };
  const linkConsecutive = () => {
    const numbers = givens.map((_, square) => numberOf(square));
    for (const from of givens.keys())
      for (const to of givens.keys()) if (numbers[to] === numbers[from] + 1) join(from, to, false);
  };
  linkConsecutive();
  return {
    play({ kind, from, to, square }) {
      const before = chains;
      if (kind === 'cut') cut(square);
      else if (beside(from, 1) !== to) {
        cut(from);
        cut(beside(to, -1));
        if (!join(from, to, kind === 'force')) {
          chains = before;
          return;
        }
      }
      linkConsecutive();
    },
    next: () => givens.map((_, square) => beside(square, 1)),
    numbers: () =>
      givens.map((_, square) => (Number.isNaN(numberOf(square)) ? UNNUMBERED : numberOf(square))),
    letters: () => givens.map((_, square) => (beside(square, -1) < 0 ? chainOf(square).letter : 0)),
  };
}

describe('A replay', () => {
  it('gives the links, numbers and letters of the plain rules after every move', () => {
    const pick = fc.tuple(fc.constantFrom('link', 'link', 'force', 'cut'), fc.nat(), fc.nat());
    fc.assert(
      fc.property(
        arbitrarySolvable(5),
        fc.array(pick, { minLength: 30, maxLength: 60 }),
        ({ puzzle }, picks) => {
          const [history, plain] = [replay(freshRecord(puzzle)), plainGame(puzzle)];
          for (const [kind, place, choice] of picks) {
            const from = place % puzzle.givens.length;
            const targets = targetsOf(puzzle, from);
            const move =
              kind === 'cut'
                ? { kind, square: from }
                : { kind, from, to: targets[choice % targets.length] ?? 0 };
            history.play(move);
            plain.play(move);
            const { next, numbers, letters } = history.position;
            throwUnless(`${next} ${numbers} ${letters}`).toBe(
              `${plain.next()} ${plain.numbers()} ${plain.letters()}`,
            );
          }
        },
      ),
    );
  });

  it('undoes and redoes through every position of a long game, also after new moves replace undone ones', () => {
    const history = replay(freshRecord(puzzleOf(`40x1:1${'c'.repeat(39)}40a`)));
    const seen = [history.position];
    const playOn = (offset) => {
      for (let turn = 0; turn < 100; turn++) {
        const from = 1 + ((turn * 7 + offset) % 37);
        const move =
          history.position.next[from] < 0
            ? { kind: 'link', from, to: from + 1 }
            : { kind: 'cut', square: from };
        if (history.play(move) === 'made') seen[history.played] = history.position;
      }
    };
    playOn(0);
    history.goTo(40);
    playOn(3);
    expect(history.played).toBe(140);
    for (const step of [-1, 1])
      for (let turn = 0; turn < 140; turn++) {
        history[step < 0 ? 'undo' : 'redo']();
        expect(history.position).toEqual(seen[history.played]);
      }
  });
});
