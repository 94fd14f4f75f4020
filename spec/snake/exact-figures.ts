// The figures of a board in exact whole numbers, by Cramer's rule: slow, and independent of the product.

/** Gives the square that a roll leads to. */
function step({ side, jumps }, rule, square, roll) {
  const goal = side * side;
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
export function exactFigures(board, rule) {
  const goal = board.side ** 2;
  const after = (square) => [1, 2, 3, 4, 5, 6].map((roll) => step(board, rule, square, roll));
  const reachedFrom = (start) => {
    const seen = new Set([start]);
    for (const square of seen) if (square < goal) for (const next of after(square)) seen.add(next);
    return seen;
  };
  const resting = [...reachedFrom(0)].filter((square) => square < goal);
  const winnable = resting.filter((square) => reachedFrom(square).has(goal));
  if (winnable[0] !== 0) return { winProbability: 0, mean: null, sd: null };

  const ways = (from, to) => BigInt(after(from).filter((square) => square === to).length);
  const matrix = winnable.map((from) => winnable.map((to) => (from === to ? 6n : 0n) - ways(from, to)));
  if (winnable.length < resting.length) {
    const { values, scale } = solve(
      matrix,
      winnable.map((from) => ways(from, goal)),
    );
    return { winProbability: ratio(values[0], scale), mean: null, sd: null };
  }
  const { values: means, scale } = solve(
    matrix,
    winnable.map(() => 6n),
  );
  const { values: squares } = solve(
    matrix,
    means.map((mean) => 6n * (2n * mean - scale)),
  );
  return {
    winProbability: 1,
    mean: ratio(means[0], scale),
    sd: Math.sqrt(ratio(squares[0] - means[0] ** 2n, scale ** 2n)),
  };
}
