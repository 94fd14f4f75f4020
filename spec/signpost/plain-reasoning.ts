// The levels' definitions, written out plainly and with no code of the solver. A board is a list of `[from, to]`.
import { targetsOf } from '../../src/signpost/puzzle/core/puzzle.ts';

/** Works out each square's number, or 0. Gives null if the links share an end, loop, or clash with the numbers. */
function numbersOn({ givens }, links) {
  const next = new Map(links);
  const entered = new Set(next.values());
  if (entered.size < links.length) return null;
  const numbers = [];
  for (const first of [...givens.keys()].filter((square) => !entered.has(square))) {
    const chain = [first];
    while (next.has(chain.at(-1))) chain.push(next.get(chain.at(-1)));
    const at = chain.findIndex((square) => givens[square] > 0);
    for (const [index, square] of chain.entries()) {
      const number = at < 0 ? 0 : givens[chain[at]] + index - at;
      if (at >= 0 && (number < 1 || number > givens.length)) return null;
      if (givens[square] > 0 && givens[square] !== number) return null;
      numbers[square] = number;
    }
  }
  const placed = numbers.filter((number) => number > 0);
  return Object.keys(numbers).length === givens.length && new Set(placed).size === placed.length
    ? numbers
    : null;
}

/** Lists the links that could be added, leaving out those that are ruled out. */
function possibleLinks(puzzle, links, ruledOut) {
  const next = new Map(links);
  const entered = new Set(next.values());
  return [...puzzle.givens.keys()]
    .filter((from) => !next.has(from))
    .flatMap((from) => targetsOf(puzzle, from).map((to) => [from, to]))
    .filter(
      (link) => !entered.has(link[1]) && !ruledOut.has(`${link}`) && numbersOn(puzzle, [...links, link]),
    );
}

/** Lists the ways from one square to another in so many steps, over unnumbered squares. As in medium, one may repeat. */
function routes(usable, numbers, from, to, steps) {
  return usable
    .filter((link) => link[0] === from && (steps === 1 ? link[1] === to : numbers[link[1]] === 0))
    .flatMap((link) =>
      steps === 1 ? [[link]] : routes(usable, numbers, link[1], to, steps - 1).map((rest) => [link, ...rest]),
    );
}

/** Plays one round: adds every link that is forced at its start. Gives 'dead end' or 'clash' if it cannot. */
function round(puzzle, links, ruledOut) {
  const numbers = numbersOn(puzzle, links);
  const usable = [...links, ...possibleLinks(puzzle, links, ruledOut)];
  const choices = [];
  for (const [square, number] of numbers.entries()) {
    if (number !== numbers.length) choices.push(usable.filter(([from]) => from === square));
    if (number !== 1) choices.push(usable.filter(([, to]) => to === square));
    const apart = [1, 2, 3, 4, 5].find((steps) => numbers.includes(number + steps));
    if (number === 0 || !apart) continue;
    const ways = routes(usable, numbers, square, numbers.indexOf(number + apart), apart);
    choices.push([...new Set(ways.map((way) => way[0]))], [...new Set(ways.map((way) => way.at(-1)))]);
  }
  if (choices.some(({ length }) => length === 0)) return 'dead end';
  const after = [...new Set(choices.filter(({ length }) => length === 1).flat())];
  return new Map(after).size === after.length && numbersOn(puzzle, after) ? after : 'clash';
}

/** Tells whether a link meets a dead end within three rounds. Links that clash count only as a round's result. */
function isRefuted(puzzle, links, ruledOut, link) {
  let board = [...links, link];
  for (let played = 0; played < 3; played++) {
    board = round(puzzle, board, ruledOut);
    if (!Array.isArray(board)) return true;
  }
  return round(puzzle, board, ruledOut) === 'dead end';
}

/** Counts the short trials that solve a puzzle, each on a link with one rival. Gives null if they do not solve it. */
export function countShortTrials(puzzle) {
  const ruledOut = new Set();
  let links = [];
  while (links.length < puzzle.givens.length - 1) {
    const after = round(puzzle, links, ruledOut);
    if (after.length === links.length) {
      const open = possibleLinks(puzzle, links, ruledOut);
      const wrong = open
        .filter((link) => [0, 1].some((end) => open.filter((other) => other[end] === link[end]).length === 2))
        .find((link) => isRefuted(puzzle, links, ruledOut, link));
      if (!wrong) return null;
      ruledOut.add(`${wrong}`);
    }
    links = after;
  }
  return ruledOut.size;
}
