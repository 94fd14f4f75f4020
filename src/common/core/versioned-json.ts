import * as v from 'valibot';
import { failure, type Result, success } from './result.ts';

/** Why stored JSON cannot be used: a newer program wrote it, or it is damaged at the part that `text` names. */
export type StoredFault =
  { readonly kind: 'newer-save' } | { readonly kind: 'bad-record'; readonly text: string };

/** Why a stored file cannot be used: it has a fault, or another file that it needs cannot be read just now. */
export type UnusableFile = StoredFault | { readonly kind: 'unreadable-part'; readonly reason: string };

/** A stored JSON object with a `version` field. The schema must accept every version from 1 to the present one. */
export interface JsonFormat<Value> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Stand in for the fields that are missing. */
  readonly defaults?: Partial<Value>;
}

/** Names the part of a file that is damaged. */
function damagedAt(text: string): Result<never, StoredFault> {
  return failure({ kind: 'bad-record', text });
}

/** Reads JSON that is no newer than its format, and fits the schema. */
export function parseVersioned<Value>(text: string, format: JsonFormat<Value>): Result<Value, StoredFault> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return damagedAt(text.trim().slice(-20));
  }
  const head = v.safeParse(
    v.looseObject({ version: v.pipe(v.number(), v.safeInteger(), v.minValue(1)) }),
    json,
  );
  if (!head.success) return damagedAt('version');
  if (head.output.version > format.version) return failure({ kind: 'newer-save' });
  const body = v.safeParse(format.schema, { ...format.defaults, ...head.output }, { abortEarly: true });
  return body.success ? success(body.output) : damagedAt(v.getDotPath(body.issues[0]) ?? '');
}

/** Adds to a file's new text the fields that only its old text has, which a later release may have put there. */
export function keepUnknownFields(text: string, oldText: string | null): string {
  if (oldText === null) return text;
  const fields: object = JSON.parse(text);
  // The first spread fixes the order, and the last the values.
  return `${JSON.stringify({ ...fields, ...JSON.parse(oldText), ...fields })}\n`;
}

/** Writes an object as one line of JSON, with its version first. */
export function formatVersioned(value: object, version: number): string {
  return `${JSON.stringify({ version, ...value })}\n`;
}
