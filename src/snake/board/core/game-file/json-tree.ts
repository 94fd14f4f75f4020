import { visit } from 'jsonc-parser/lib/esm/main.js';
import { failure, type Result, success } from '../../../../common/core/result.ts';
import type { Place } from '../../../../common/core/text.ts';
import { type GameFault, MAX_VALUES, type Spot } from './faults.ts';

const MAX_DEPTH = 16;

/** A JSON value that knows where it stands. Repeated keys are all kept. */
export interface JsonNode {
  readonly type: string;
  readonly value?: unknown;
  readonly children: JsonNode[];
  /** Its key in an object, or its index in an array. */
  readonly name: string;
  /** Where its key stands, or else the value. */
  readonly at: Spot;
}

/** Ends the parser's walk, which would otherwise go on past a fault. */
class Stop {
  /** Carries the fault out of the walk. */
  constructor(readonly fault: GameFault) {}
}

/** Makes a function that places offsets, which must come in order. A column is a character, not a UTF-16 unit. */
function placer(text: string): (offset: number, line: number, units: number) => Place {
  const wide = /[\ud800-\udbff]/g;
  let [next, counted, lastLine] = [wide.exec(text), 0, 0];
  return (offset, line, units) => {
    if (line !== lastLine) [counted, lastLine] = [0, line];
    for (; next && next.index < offset; next = wide.exec(text)) if (next.index >= offset - units) counted++;
    return { line: line + 1, column: units - counted + 1 };
  };
}

/** Parses strict JSON, up to its first fault. `JSON.parse` would lose the places and the repeated keys. */
export function parseJsonTree(text: string): Result<JsonNode, GameFault> {
  const place = placer(text);
  const open: JsonNode[] = [{ type: 'file', children: [], name: '', at: { line: 1, column: 1, key: '' } }];
  let key: (Place & { name: string }) | undefined;
  let count = 0;

  /** Adds a value to the innermost object or array. */
  const add = (type: string, value: unknown, start: Place): JsonNode => {
    const parent = open[open.length - 1];
    const { name = `${parent.children.length}`, line, column } = key ?? { ...start, name: undefined };
    const at = { line, column, key: [parent.at.key, key?.name].filter(Boolean).join('.') };
    if (++count > MAX_VALUES || open.length > MAX_DEPTH) throw new Stop({ kind: 'too-complex', at });
    const node = { type, value, children: [], name, at };
    parent.children.push(node);
    key = undefined;
    return node;
  };
  /** Makes the listener for an opening bracket. */
  const begin = (type: string) => (offset: number, _length: number, line: number, units: number) => {
    open.push(add(type, undefined, place(offset, line, units)));
  };

  try {
    visit(
      text,
      {
        onObjectBegin: begin('object'),
        onArrayBegin: begin('array'),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty: (name, offset, _length, line, units) => {
          key = { name, ...place(offset, line, units) };
        },
        onLiteralValue: (value, offset, _length, line, units) => {
          add(value === null ? 'null' : typeof value, value, place(offset, line, units));
        },
        onError: (_code, offset, length, line, units) => {
          const at = { ...place(offset, line, units), key: '' };
          if (offset + length === text.length && open.length > 1 && text[offset] !== '}')
            throw new Stop({ kind: 'cut-short', at });
          throw new Stop({ kind: 'not-json', text: text.slice(offset, offset + length), at });
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof Stop) return failure(error.fault);
    throw error;
  }
  return success(open[0].children[0]);
}
