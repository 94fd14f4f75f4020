import { failure, type Result, success } from '../../../common/core/result.ts';
import { isLadder } from '../board.ts';
import type { Ignored, ImportFault, ImportKind, Reading, ReadJump, SizeClaim } from './reading.ts';
import { USUAL_SIDE } from './settle-side.ts';
import type { Heading, Lone, Statement } from './statements.ts';

/** A lone number, and the jumps between it and the next one or the next heading. */
interface List extends Lone {
  readonly jumps: ReadJump[];
  readonly headed: boolean;
}

/** A file's statements, sorted by what they are. */
interface Parts {
  readonly sizes: SizeClaim[];
  readonly jumps: ReadJump[];
  readonly lists: List[];
  readonly headings: Heading[];
}

/** Sorts statements, and gives each jump the label of its heading. Counts in a row, as `L=2` and `S=3`, label nothing. */
function sortParts(statements: readonly Statement[]): Parts {
  const parts: Parts = { sizes: [], jumps: [], lists: [], headings: [] };
  let heading: Heading | undefined;
  let list: List | undefined;
  statements.forEach((statement, index) => {
    const previous: Statement | undefined = statements[index - 1];
    if (statement.kind === 'size') parts.sizes.push(statement);
    else if (statement.kind === 'lone') {
      list = {
        ...statement,
        jumps: [],
        headed: previous?.kind === 'heading' && previous.label !== undefined,
      };
      parts.lists.push(list);
    } else if (statement.kind === 'heading') {
      const follows = previous?.kind === 'heading' && previous.label !== undefined;
      const label = follows && statement.count !== undefined && previous.count ? undefined : statement.label;
      const header = follows && statement.label === undefined && statement.count === undefined;
      heading = { ...statement, label: header ? previous.label : label };
      if (statement.label) list = undefined;
      parts.headings.push(statement);
    } else if (statement.kind === 'pair') {
      if (statement.label && heading?.label && statement.label !== heading.label) heading = undefined;
      const reversed = heading?.reversed && !statement.directed;
      const [from, to] = reversed ? [statement.to, statement.from] : [statement.from, statement.to];
      const jump = { from, to, label: statement.label ?? heading?.label, at: statement.at };
      parts.jumps.push(jump);
      list?.jumps.push(jump);
    }
  });
  return parts;
}

/** Checks the counts in headings, such as `LADDERS=3`, against the whole file. */
function checkHeadings({ headings, jumps }: Parts): ImportFault | undefined {
  const ladders = jumps.filter((jump) => (jump.label ? jump.label === 'ladder' : isLadder(jump))).length;
  const totals = { ladder: ladders, snake: jumps.length - ladders, both: jumps.length };
  for (const { label, count, at } of headings) {
    const found = totals[label ?? 'both'];
    if (count !== undefined && count !== found) return { kind: 'wrong-count', stated: count, found, at };
  }
  return undefined;
}

/** Tells whether a list is as long as its number says. */
function isWhole({ value, jumps }: List): boolean {
  return value === jumps.length;
}

/** Takes the numbers that open a file and count no list: a size, or a side that is given twice. */
function takeSizes({ lists, sizes, jumps }: Parts): SizeClaim[] {
  const [first, second] = lists;
  if (!first || first.headed || first.at.line > (jumps[0]?.at?.line ?? Infinity)) return [];
  const { value, at } = first;
  if (second && first.jumps.length === 0 && second.value === value && !isWhole(second) && value > 1) {
    lists.splice(0, 2);
    return [{ meaning: 'side', value, at }];
  }
  if (
    second
      ? first.jumps.length > 0 || value === 0
      : sizes.length > 0 && (isWhole(first) || first.jumps.length > 0)
  )
    return [];
  lists.shift();
  return [{ meaning: 'bare', value, at }];
}

/** Checks each list's count. If the first is wrong too, the file is no set of lists, and a square has lost its partner. */
function checkLists(lists: readonly List[]): ImportFault | undefined {
  const [wrong, next] = lists.filter((list) => !isWhole(list));
  if (!wrong) return undefined;
  if (next && wrong === lists[0]) return { kind: 'unpaired', text: String(next.value), at: next.at };
  return { kind: 'wrong-count', stated: wrong.value, found: wrong.jumps.length, at: wrong.at };
}

/** Makes a reading of what a plain text says. Of a contest's cases, each of which is two lists, it takes the first. */
export function readLists(
  statements: readonly Statement[],
  ignored: readonly Ignored[],
): Result<Reading, ImportFault> {
  const parts = sortParts(statements);
  const opening = takeSizes(parts);
  const { lists, sizes, jumps } = parts;
  const fault = checkHeadings(parts) ?? checkLists(lists);
  if (fault) return failure(fault);

  const usual: SizeClaim[] = lists.length >= 2 ? [{ meaning: 'usual', value: USUAL_SIDE }] : [];
  const cases = opening[0]?.meaning === 'bare' ? opening[0].value : 0;
  if (cases > 0 && lists.length === 2 * cases) {
    const others = lists
      .filter((_, index) => index > 0 && index % 2 === 0)
      .map(({ at }, index): Ignored => ({ what: 'case', text: String(index + 2), at }));
    const first = [...lists[0].jumps, ...lists[1].jumps];
    return success({
      kind: 'contest',
      sizes: [...sizes, ...usual],
      jumps: first,
      ignored: [...others, ...ignored],
    });
  }
  const named =
    sizes.some(({ meaning }) => meaning !== 'bare') && ignored.some(({ what }) => what === 'setting');
  const plain: ImportKind = named ? 'settings' : 'pairs';
  return success({
    kind: lists.length > 0 ? 'counted' : plain,
    sizes: [...opening, ...sizes, ...usual],
    jumps,
    ignored,
  });
}
