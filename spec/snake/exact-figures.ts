// The figures of a board in exact whole numbers, by Cramer's rule: slow, and independent of the product.

/** Gives the square that a roll leads to. */
function step({ columns, rows, jumps }, rule, square, roll) {
  const goal = columns * rows;
  let landing = square + roll;
  if (landing > goal) {
    if (rule === 'exact') return square;
    landing = rule === 'pass' ? goal : Math.max(0, goal - (landing - goal));
  }
  return landing === goal ? goal : (jumps.find(({ from }) => from === landing)?.to ?? landing);
}

/** Solves whole-numbered equations by Bareiss's elimination. The answers are `values` over `scale`. */
function solve(matrix, right) {
  const rows = matrix.map((row, index) => [...row, right[index]]);
  let scale = 1n;
  rows.forEach((_, k) => {
    const pivot = rows[k];
    rows.forEach((row, index) => {
      if (index !== k)
        rows[index] = row.map((entry, column) => (entry * pivot[k] - row[k] * pivot[column]) / scale);
    });
    scale = pivot[k];
  });
  return { values: rows.map((row) => row.at(-1)), scale };
}

const ratio = (top, bottom) => Number((top * 10n ** 40n) / bottom) / 1e40;

/** Gives `{ winProbability, mean, sd }`, rounded only at the end. */
export function exactFigures(board, rule, { dice: [faces] = [6], start = 0 } = {}) {
  const goal = board.columns ** 2;
  const after = (square) => Array.from({ length: faces }, (_, face) => step(board, rule, square, face + 1));
  const reachedFrom = (first) => {
    const seen = new Set([first]);
    for (const square of seen) if (square < goal) for (const next of after(square)) seen.add(next);
    return seen;
  };
  const resting = [...reachedFrom(start)].filter((square) => square < goal);
  const winnable = resting.filter((square) => reachedFrom(square).has(goal));
  if (winnable[0] !== start) return { winProbability: 0, mean: null, sd: null };

  const ways = (from, to) => BigInt(after(from).filter((square) => square === to).length);
  const matrix = winnable.map((from) =>
    winnable.map((to) => (from === to ? BigInt(faces) : 0n) - ways(from, to)),
  );
  if (winnable.length < resting.length) {
    const { values, scale } = solve(
      matrix,
      winnable.map((from) => ways(from, goal)),
    );
    return { winProbability: ratio(values[0], scale), mean: null, sd: null };
  }
  const { values: means, scale } = solve(
    matrix,
    winnable.map(() => BigInt(faces)),
  );
  const { values: squares } = solve(
    matrix,
    means.map((mean) => BigInt(faces) * (2n * mean - scale)),
  );
  return {
    winProbability: 1,
    mean: ratio(means[0], scale),
    sd: Math.sqrt(ratio(squares[0] - means[0] ** 2n, scale ** 2n)),
  };
}

/**
 * Gives a group's figures from the chain of all pawns at once, whose state is the seat to roll, whether its turn has just
 * begun, and every pawn's square. Every game must end.
 */
export function exactGroupFigures(
  board,
  { finish, players, dice: [faces] = [6], start = 0, sixAgain = false },
) {
  const goal = board.columns ** 2;
  const states = [[0, 1, ...new Array(players).fill(start)]];
  const moves = [];
  for (let from = 0; from < states.length; from++) {
    const [seat, , ...squares] = states[from];
    for (let roll = 1; roll <= faces; roll++) {
      const square = step(board, finish, squares[seat], roll);
      const turn = sixAgain && roll === faces ? [seat, 0] : [(seat + 1) % players, 1];
      const state = [...turn, ...squares.map((old, index) => (index === seat ? square : old))];
      let to = states.findIndex((known) => `${known}` === `${state}`);
      if (to < 0 && square < goal) to = states.push(state) - 1;
      moves.push({
        from,
        to,
        seat,
        square,
        landing: step({ ...board, jumps: [] }, finish, squares[seat], roll),
      });
    }
  }
  const matrix = states.map((_, to) => states.map((_, from) => BigInt(from === to ? faces : 0)));
  for (const { from, to } of moves) if (to >= 0) matrix[to][from]--;
  // Each value is how often one face is thrown in a state.
  const { values, scale } = solve(
    matrix,
    states.map((_, index) => (index === 0 ? 1n : 0n)),
  );
  const count = (accept) =>
    ratio(
      moves.filter(accept).reduce((sum, { from }) => sum + values[from], 0n),
      scale,
    );
  return {
    meanRounds: count(({ from, seat }) => seat === 0 && states[from][1] === 1),
    meanTurns: count(({ from }) => states[from][1] === 1),
    seatChances: states[0]
      .slice(2)
      .map((_, index) => count(({ seat, square }) => seat === index && square === goal)),
    visits: (at) => count(({ square, landing }) => square === at || landing === at),
    timesTaken: (jump) => count(({ square, landing }) => landing === jump.from && square === jump.to),
  };
}
