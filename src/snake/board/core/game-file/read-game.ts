import { failure, type Result, success } from '../../../../common/core/result.ts';
import type { Place } from '../../../../common/core/text.ts';
import { goalOf, MAX_SIDE, type Shape } from '../board.ts';
import { findJumpFaults, type JumpEnd } from '../board-rules.ts';
import { type Action, type Game, plainGame, type Square, withSquares } from '../game.ts';
import { MAX_LABEL_LENGTH } from '../labels/labels.ts';
import { DEFAULT_RULES, DIE_FACES, FINISHES, MAX_FACES } from '../rules.ts';
import { type GameFault, MAX_PICTURES, MAX_PRINTED_RULES_LENGTH, MAX_TITLE_LENGTH } from './faults.ts';
import { type JsonNode, parseJsonTree } from './json-tree.ts';
import { isPictureUri } from './picture-uri.ts';
import { nearName, ValueReader } from './value-reader.ts';

export const FORMAT = 'snake-game';
export const VERSION = 1;

const NEEDED_KEYS = ['format', 'version', 'columns', 'rows'] as const;
const KEYS = [...NEEDED_KEYS, 'title', 'jumps', 'squares', 'rules', 'printedRules', 'pictures'] as const;

/** A game, with the places that a warning may point to. */
export interface PlacedGame {
  readonly game: Game;
  /** Where each of `allJumps` starts. */
  readonly starts: readonly Place[];
  readonly squarePlaces: ReadonlyMap<number, Place>;
}

/** Looks into a picture, which takes more than `core/` may use, and says what is wrong with it. */
type PictureCheck = (uri: string) => string | null;

/** How much more is known of a file than its text says. */
export interface ReadOptions {
  /** Whether some of its bytes were not Unicode. */
  readonly lossy?: boolean;
  readonly checkPicture?: PictureCheck;
}

/** A drawn jump or a `move`, with the values that gave its ends. */
interface PlacedJump {
  readonly from: number;
  readonly to: number;
  readonly nodes: Record<JumpEnd['end'], JsonNode>;
}

/** Reads the drawn jumps. Whether they keep to the rules is checked later, with the moves. */
function readJumps(reader: ValueReader, node: JsonNode | undefined): PlacedJump[] {
  return (reader.typed(node, 'array')?.children ?? []).flatMap((pair) => {
    const [from, to] = pair.children;
    const isPair = pair.type === 'array' && pair.children.length === 2;
    if (isPair && pair.children.every(({ value }) => Number.isInteger(value)))
      return [{ from: Number(from.value), to: Number(to.value), nodes: { from, to } }];
    return reader.refuse(pair, { kind: 'not-pair' }) ?? [];
  });
}

/** Reads the rules; any that is missing is a board file's. */
function readRules(reader: ValueReader, node: JsonNode | undefined): Game['rules'] {
  const fields = reader.fields(node, ['finish', 'dice', 'sixAgain', 'sixToStart', 'bump']);
  const list = reader.typed(fields.dice, 'array');
  if (list && ![1, 2].includes(list.children.length)) reader.refuse(list, { kind: 'bad-dice' });
  const dice =
    list?.children.map((die) => reader.integer(die, 1, MAX_FACES) ?? DIE_FACES) ?? DEFAULT_RULES.dice;
  for (const rule of [fields.sixAgain, fields.sixToStart])
    if (rule?.value === true && dice.join() !== `${DIE_FACES}`)
      reader.refuse(rule, { kind: 'needs-usual-die' });
  return {
    ...DEFAULT_RULES,
    finish: reader.choice(fields.finish, FINISHES) ?? DEFAULT_RULES.finish,
    dice,
    sixAgain: reader.flag(fields.sixAgain),
    sixToStart: reader.flag(fields.sixToStart),
    bump: reader.flag(fields.bump),
  };
}

/** Reads the pictures. A faulty one is kept, so that the squares which show it are not blamed too. */
function readPictures(
  reader: ValueReader,
  node: JsonNode | undefined,
  check?: PictureCheck,
): Map<string, string> {
  const entries = reader.entries(node);
  const tooMany = entries.length > MAX_PICTURES;
  if (node && tooMany) reader.refuse(node, { kind: 'too-many-pictures' });
  for (const entry of tooMany ? [] : entries) {
    if (!isPictureUri(`${entry.value}`)) reader.refuse(entry, { kind: 'not-picture' });
    else {
      const reason = check?.(`${entry.value}`);
      if (reason) reader.refuse(entry, { kind: 'broken-picture', reason });
    }
  }
  return new Map(entries.map(({ name, value }) => [name, `${value}`]));
}

/** Reads a square's `action`, with the `by` that a move needs and nothing else may have. */
function readAction(reader: ValueReader, action?: JsonNode, by?: JsonNode): Action | undefined {
  const kind = reader.choice(action, ['miss', 'again', 'move']);
  if (by && kind !== 'move' && (kind || !action)) reader.refuse(by, { kind: 'stray-by' });
  if (!action || !kind) return undefined;
  if (kind !== 'move') return { kind };
  if (!by) return reader.refuse(action, { kind: 'missing-key', name: 'by' });
  const steps = reader.integer(by, -(MAX_SIDE ** 2), MAX_SIDE ** 2);
  return steps === undefined ? undefined : { kind, by: steps };
}

/** Reads what is on one square. */
function readSquare(
  reader: ValueReader,
  node: JsonNode,
  pictures: Game['pictures'],
  isGoal: boolean,
): Square {
  const fields = reader.fields(node, ['text', 'answer', 'picture', 'action', 'by']);
  const name = reader.text(fields.picture, MAX_LABEL_LENGTH);
  if (fields.picture && name && !pictures.has(name)) {
    // Only the first faults are shown, and comparing every name with every other would take seconds.
    const near = reader.faults.length < 20 ? nearName(name, [...pictures.keys()]) : undefined;
    reader.refuse(fields.picture, { kind: 'unknown-picture', name, near });
  }
  return {
    text: reader.text(fields.text, MAX_LABEL_LENGTH),
    answer: reader.text(fields.answer, MAX_LABEL_LENGTH),
    picture: name,
    action:
      isGoal && fields.action
        ? reader.refuse(fields.action, { kind: 'goal-action' })
        : readAction(reader, fields.action, fields.by),
  };
}

/** Reads the squares, each with its number and its value in the file. */
function readSquares(
  reader: ValueReader,
  squares: JsonNode | undefined,
  pictures: Game['pictures'],
  goal: number,
) {
  return reader.entries(squares).flatMap((node) => {
    const number = Number(node.name);
    if (!/^[1-9]\d*$/.test(node.name) || number > goal)
      return reader.refuse(node, { kind: 'not-square', goal }) ?? [];
    return [{ number, node, square: readSquare(reader, node, pictures, number === goal) }];
  });
}

/** Checks drawn jumps and moves together, since they obey the same rules. */
function findFaultsOfJumps(shape: Shape, jumps: readonly PlacedJump[]): GameFault[] {
  /** Finds one end in the file. */
  const spotOf = ({ index, end }: JumpEnd) => ({
    ...jumps[index].nodes[end].at,
    text: `${jumps[index][end]}`,
  });
  return findJumpFaults({ ...shape, jumps }).map((fault) =>
    'other' in fault
      ? { ...fault, at: spotOf(fault.at), other: spotOf(fault.other) }
      : { ...fault, at: spotOf(fault.at) },
  );
}

/** Reads a game file, or lists its faults in the order of the file. Of a newer version nothing else is said. */
export function readGame(
  text: string,
  { lossy = false, checkPicture }: ReadOptions = {},
): Result<PlacedGame, GameFault[]> {
  const tree = parseJsonTree(text.replace(/^\ufeff/, ''));
  if (!tree.ok) return failure([tree.error]);
  const reader = new ValueReader(lossy);
  const fields = reader.fields(tree.value, KEYS);
  const version = fields.version?.value;
  if (fields.version && typeof version === 'number' && Number.isInteger(version) && version > VERSION)
    return failure([{ kind: 'newer', version, at: fields.version.at }]);
  for (const name of NEEDED_KEYS) if (!fields[name]) reader.refuse(tree.value, { kind: 'missing-key', name });
  reader.choice(fields.format, [FORMAT]);
  reader.integer(fields.version, 1, VERSION);

  // With a faulty side, only what would be wrong on any board is reported.
  const [columns, rows] = [fields.columns, fields.rows].map(
    (side) => reader.integer(side, 1, MAX_SIDE) ?? MAX_SIDE,
  );
  const shape = { columns, rows };
  const pictures = readPictures(reader, fields.pictures, checkPicture);
  const squares = readSquares(reader, fields.squares, pictures, goalOf(shape));
  const drawn = readJumps(reader, fields.jumps);
  const moves = squares.flatMap(({ number: from, node, square: { action } }) =>
    action?.kind === 'move' ? [{ from, to: from + action.by, nodes: { from: node, to: node } }] : [],
  );
  const bare = {
    ...plainGame({ ...shape, jumps: drawn.map(({ from, to }) => ({ from, to })) }),
    title: reader.text(fields.title, MAX_TITLE_LENGTH) ?? '',
    rules: readRules(reader, fields.rules),
    printedRules: reader.text(fields.printedRules, MAX_PRINTED_RULES_LENGTH) ?? '',
    pictures,
  };

  const jumps = [...drawn, ...moves];
  const faults = [...reader.faults, ...findFaultsOfJumps(shape, jumps)];
  if (faults.length > 0)
    return failure(faults.sort(({ at: a }, { at: b }) => a.line - b.line || a.column - b.column));
  return success({
    game: withSquares(
      bare,
      squares.map(({ number, square }) => [number, square]),
    ),
    starts: jumps.map(({ nodes }) => nodes.from.at),
    squarePlaces: new Map(squares.map(({ number, node }) => [number, node.at])),
  });
}
