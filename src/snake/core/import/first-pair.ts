import { isLadder } from '../board.ts';
import { gridOf, type Pair, type Statement } from './statements.ts';

/** A first pair with a number above this is a jump, not rows and columns that differ. */
const LONGEST_OBLONG = 20;

/** Tells whether some pairs are `first` jumps of one direction and then `second` of the other. */
function areTwoLists(pairs: readonly Pair[], { from: first, to: second }: Pair): boolean {
  if (first < 1 || second < 1 || pairs.length !== first + second) return false;
  return pairs.every((pair, index) => (isLadder(pair) === isLadder(pairs[0])) === index < first);
}

/** Puts each of a pair's two counts before its list. */
function asTwoLists({ from, to, at }: Pair, pairs: readonly Pair[]): Statement[] {
  return [
    { kind: 'lone', value: from, at },
    ...pairs.slice(0, from),
    { kind: 'lone', value: to, at },
    ...pairs.slice(from),
  ];
}

/** Tells a pair from other statements. */
function isPair(statement: Statement): statement is Pair {
  return statement.kind === 'pair';
}

/** Reads a pair that opens a file as rows and columns, as two counts, or as a size and a count; else it is a jump. */
function readOpening(first: Pair, rest: readonly Statement[]): Statement[] | undefined {
  const { from, to, at } = first;
  const pairs = rest.filter(isPair);
  const highest = pairs.reduce((most, pair) => Math.max(most, pair.from, pair.to), 0);
  const fits = highest <= from * to;
  if (!fits && pairs.length === rest.length && areTwoLists(pairs, first)) return asTwoLists(first, pairs);
  if (from === to) return [...gridOf(from, to, at), ...rest];
  if (rest.some(({ kind }) => kind === 'size')) return undefined;

  const [short, long] = [Math.min(from, to), Math.max(from, to)];
  const apart =
    rest.length > 0 &&
    long <= LONGEST_OBLONG &&
    (rest[0].kind !== 'pair' || pairs.every(({ plain, mark }) => !plain || mark !== first.mark));
  const sized =
    (highest > (from - 2) ** 2 && highest <= from ** 2) ||
    (highest <= from && Number.isInteger(Math.sqrt(from)));
  const oblong = fits && long <= LONGEST_OBLONG && long <= 2 * short;
  if (to === pairs.length && sized && !oblong)
    return [
      { kind: 'size', meaning: 'bare', value: from, at },
      { kind: 'size', meaning: 'bare', value: to, at },
      ...rest,
    ];
  return oblong || apart ? [...gridOf(from, to, at, !apart), ...rest] : undefined;
}

/** Reads a first line of three numbers as rows, columns and a count, or as a size and two counts. */
function readTriple([head, first, ...rest]: readonly Statement[]): Statement[] | undefined {
  if (head?.kind !== 'lone' || first?.kind !== 'pair' || !first.plain || !rest.every(isPair))
    return undefined;
  const { line } = head.at;
  if (first.at.line !== line || rest.length === 0 || rest[0].at.line === line) return undefined;
  if (areTwoLists(rest, first)) return [head, ...asTwoLists(first, rest)];
  if (first.from !== head.value || first.to !== rest.length) return undefined;
  return [
    ...gridOf(head.value, first.from, head.at),
    { kind: 'lone', value: first.to, at: first.at },
    ...rest,
  ];
}

/** Reads cases of three lines each, after their number: two counts, all the ladders, all the snakes. */
function readCases([head, ...rest]: readonly Statement[]): Statement[] | undefined {
  if (head?.kind !== 'lone' || !rest.every(isPair)) return undefined;
  const lines: Pair[][] = [];
  for (const pair of rest) {
    if (lines.at(-1)?.[0].at.line === pair.at.line) lines[lines.length - 1].push(pair);
    else lines.push([pair]);
  }
  if (lines.length !== 3 * head.value) return undefined;
  const cases: Statement[][] = [];
  for (let index = 0; index < lines.length; index += 3) {
    const [[counts, extra], ladders, snakes] = lines.slice(index, index + 3);
    if (extra || counts.from !== ladders.length || counts.to !== snakes.length) return undefined;
    cases.push(asTwoLists(counts, [...ladders, ...snakes]));
  }
  return [head, ...cases.flat()];
}

/** Finds the pairs that are not jumps, but sizes or counts, and says so in their place. */
export function explainFirstPair(statements: readonly Statement[]): readonly Statement[] {
  const [first, ...rest] = statements;
  if (first?.kind === 'pair' && first.plain) return readOpening(first, rest) ?? statements;
  return readTriple(statements) ?? readCases(statements) ?? statements;
}
