import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { failure, type Result, success } from '../core/result.ts';
import { tr } from '../view/translate.ts';
import { collectAfter } from './collect.ts';
import { escapePath, resolvePath } from './paths.ts';

export const MEBIBYTE = 1024 * 1024;
const CHUNK_SIZE = 65536;

/** Finds the file that an argument names. The launcher turns a name that is not UTF-8 into a `file://` URI. */
export function fileFor(argument: string): Gio.File {
  const path = argument.startsWith('file://') ? argument.slice('file://'.length) : escapePath(argument);
  return argument === '' ? Gio.File.new_for_path('') : resolvePath(Gio.File.new_for_path('.'), path);
}

/** Error messages show an argument as it was typed, except that a URI's ASCII escapes are decoded. */
export function argumentName(argument: string): string {
  if (!argument.startsWith('file://')) return argument;
  return argument.slice('file://'.length).replace(/%[0-7][\da-f]/gi, decodeURIComponent);
}

/** The folder is left out, and the name is safe to show whatever its encoding. */
export function displayName(file: Gio.File): string {
  return file.get_parse_name().replace(/^.*\//s, '');
}

/** Takes the cause from a GIO error, whose message starts by repeating the action and the path. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof GLib.Error)) throw error;
  return error.message.replace(/^.*: /s, '');
}

/** Reads a stream piece by piece, until it ends or the caller stops asking. */
export function* chunksOf(stream: Gio.InputStream): Generator<Uint8Array> {
  for (;;) {
    const bytes = stream.read_bytes(CHUNK_SIZE, null);
    if (bytes.get_size() === 0) return;
    yield bytes.toArray();
  }
}

/** The most mebibytes that a file may have. A function is asked once, when the first has been read, and sees that. */
type SizeLimit = number | ((start: Uint8Array) => number);

/** Says that a file is over its limit. */
export function describeTooLarge(mebibytes: number): string {
  return tr('the file is larger than the limit of {mebibytes} MiB', { mebibytes });
}

/** Makes one array of pieces that have this size together. */
function join(chunks: readonly Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => {
    bytes.set(chunk, offset);
    return offset + chunk.length;
  }, 0);
  return bytes;
}

/** Joins a stream's pieces, but refuses as soon as it passes the limit: it may never end. */
export function readChunks(source: Iterable<Uint8Array>, limit: SizeLimit): Result<Uint8Array, string> {
  const chunks: Uint8Array[] = [];
  let [size, mebibytes] = [0, limit];
  for (const chunk of source) {
    chunks.push(chunk);
    size += chunk.length;
    if (typeof mebibytes !== 'number' && size > MEBIBYTE) mebibytes = mebibytes(join(chunks, size));
    if (typeof mebibytes === 'number' && size > mebibytes * MEBIBYTE)
      return failure(describeTooLarge(mebibytes));
  }
  collectAfter(size);
  return success(join(chunks, size));
}

/** Reads a whole file or pipe of limited size; a failure is worded for the user. */
export function readFile(file: Gio.File, mebibytes: SizeLimit): Result<Uint8Array, string> {
  let stream: Gio.InputStream | undefined;
  try {
    stream = file.read(null);
    return readChunks(chunksOf(stream), mebibytes);
  } catch (error) {
    return failure(tr('cannot open the file: {reason}', { reason: reasonOf(error) }));
  } finally {
    stream?.close(null);
  }
}
