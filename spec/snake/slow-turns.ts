// The figures of a game by any rules, from the text of the rules and plain sums: slow, and independent of the product.

/** Plays one roll, and gives the square, whether the pawn moved, and what follows. */
function roll({ columns, rows, jumps, squares, rules }, from, sum) {
  const goal = columns * rows;
  const usual = rules.sixAgain && sum === 6 ? 'again' : 'end';
  const waits = from === 0 && rules.sixToStart;
  let square = from + (waits ? 1 : sum);
  if (waits ? sum !== 6 : square > goal && rules.finish === 'exact') return { square: from, follows: usual };
  if (square > goal) square = rules.finish === 'pass' ? goal : Math.max(0, 2 * goal - square);
  if (square < goal)
    square =
      jumps.find((jump) => jump.from === square)?.to ?? square + (squares.get(square)?.action?.by ?? 0);
  return {
    square,
    moved: true,
    follows: square === goal ? 'win' : (squares.get(square)?.action?.kind ?? usual),
  };
}

/**
 * Follows all pawns at once, roll by roll, and gives the chance that the game is won in each turn, counting everyone's,
 * and the mean visits that end on each square. It is null unless next to all games end within `mostTurns`.
 */
export function slowGame(game, players, start = 0, mostTurns = 400) {
  const [first, second] = game.rules.dice.map((faces) =>
    Array.from({ length: faces }, (_, face) => face + 1),
  );
  const sums = first.flatMap((one) => (second ?? [0]).map((other) => one + other));
  const [wins, arrivals] = [[0], new Array(game.columns * game.rows + 1).fill(0)];
  const add = (states, pawns, chance) => {
    const key = JSON.stringify(pawns);
    states.set(key, { pawns, chance: chance + (states.get(key)?.chance ?? 0) });
  };
  const total = (states) => [...states.values()].reduce((sum, { chance }) => sum + chance, 0);
  let waiting = new Map();
  add(waiting, new Array(players).fill([start, false]), 1);
  for (let seat = 0; total(waiting) > 1e-14; seat = (seat + 1) % players) {
    let rolling = waiting;
    waiting = new Map();
    wins.push(0);
    for (let inTurn = 0; total(rolling) > 1e-16; inTurn++) {
      if (inTurn > 100 || wins.length > mostTurns) return null;
      const again = new Map();
      for (const { pawns, chance } of rolling.values()) {
        const [from, misses] = pawns[seat];
        if (misses)
          add(
            waiting,
            pawns.map((pawn, index) => (index === seat ? [from, false] : pawn)),
            chance,
          );
        for (const sum of misses ? [] : sums) {
          const { square, moved, follows } = roll(game, from, sum);
          const after = pawns.map(([other, missing], index) => {
            if (index === seat) return [square, follows === 'miss'];
            return [game.rules.bump && moved && other === square ? 0 : other, missing];
          });
          arrivals[square] += chance / sums.length;
          if (follows === 'win') wins[wins.length - 1] += chance / sums.length;
          else add(follows === 'again' ? again : waiting, after, chance / sums.length);
        }
      }
      rolling = again;
    }
  }
  const mean = (measure) => wins.reduce((sum, chance, turn) => sum + chance * measure(turn), 0);
  return { wins, arrivals, mean };
}
