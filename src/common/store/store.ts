import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { failure, type Result, success } from '../core/result.ts';
import { decodeText } from '../core/text.ts';
import type { StoredFault, UnusableFile } from '../core/versioned-json.ts';
import { chunksOf, readChunks, reasonOf } from '../platform/files.ts';
import { printable } from '../view/quote.ts';
import { tr, trn } from '../view/translate.ts';

const MAX_MEBIBYTES = 8;

/** Shows the user one line on a topic, or takes it away for null. */
export type Notify = (topic: string, notice: string | null) => void;

/** Turns a file's text into its value. */
export type Parse<Value> = (text: string) => Result<Value, UnusableFile>;

/** Reads a file's text, or null if there is no such file. A failure is its reason. */
export function readStoredText(file: Gio.File, mebibytes = MAX_MEBIBYTES): Result<string | null, string> {
  let stream: Gio.InputStream | undefined;
  try {
    stream = file.read(null);
    const bytes = readChunks(chunksOf(stream), mebibytes);
    return bytes.ok ? success(decodeText(bytes.value)) : bytes;
  } catch (error) {
    return isAbsence(error) ? success(null) : failure(reasonOf(error));
  } finally {
    stream?.close(null);
  }
}

/** Tells whether an error says only that a file is not there. */
function isAbsence(error: unknown): boolean {
  const codes = [Gio.IOErrorEnum.NOT_FOUND, Gio.IOErrorEnum.NOT_DIRECTORY];
  return error instanceof GLib.Error && codes.some((code) => error.matches(Gio.io_error_quark(), code));
}

/** Puts what is wrong with a stored file into words. */
export function describeStoredFault(fault: StoredFault): string {
  return fault.kind === 'newer-save'
    ? tr('it is from a newer version')
    : tr('it is damaged at {text}', { text: printable(fault.text) });
}

/**
 * Reads and saves one kind of a program's own files, and keeps the user told of how they stand. Only a damaged file is
 * set aside. One that is newer, or cannot be read just now, is left as it is. A save that fails is tried again.
 */
export class Store {
  readonly #topic = GLib.uuid_string_random();
  readonly #notify: Notify;
  readonly #mebibytes: number;
  readonly #describeUnsaved: (reason: string) => string;
  /** The saves that have not landed, by what they save. Each returns the reason if it fails. */
  readonly #unsaved = new Map<object, () => string | null>();
  /** Why each file, by its name, could not be read the last time. */
  readonly #unread = new Map<string, string>();
  #setAsideCount = 0;

  /** Takes the words for a save that fails, and the size of the largest file to read. It touches no file yet. */
  constructor(notify: Notify, describeUnsaved: (reason: string) => string, mebibytes = MAX_MEBIBYTES) {
    this.#mebibytes = mebibytes;
    this.#notify = notify;
    this.#describeUnsaved = describeUnsaved;
  }

  /** Reads a file as `load` does, and tells the user of a failure until a later read succeeds. */
  read<Value>(file: Gio.File, parse: Parse<Value>): Result<Value | null, string> {
    const loaded = this.load(file, parse);
    this.#noteRead(file, loaded.ok ? null : loaded.error);
    return loaded;
  }

  /** Reads a file: null if it is missing, or was damaged and is now set aside. After a failure it must not be overwritten. */
  load<Value>(file: Gio.File, parse: Parse<Value>): Result<Value | null, string> {
    const text = readStoredText(file, this.#mebibytes);
    if (!text.ok) return text;
    const parsed = text.value === null ? success(null) : parse(text.value);
    if (!parsed.ok) {
      if (parsed.error.kind === 'unreadable-part') return failure(parsed.error.reason);
      const reason = describeStoredFault(parsed.error);
      if (parsed.error.kind === 'newer-save' || this.setAside(file, reason) !== null) return failure(reason);
    }
    this.#noteRead(file, null);
    return parsed.ok ? parsed : success(null);
  }

  /** Lists a folder's JSON files, the last changed first, each with that time in microseconds. */
  list(folder: Gio.File): { file: Gio.File; changedAt: number }[] {
    try {
      const children = folder.enumerate_children('standard::name,time::*', Gio.FileQueryInfoFlags.NONE, null);
      // A name need not be UTF-8, so it never becomes a string.
      const files = Array.from(children, (info) => ({
        file: children.get_child(info),
        changedAt:
          info.get_attribute_uint64('time::modified') * 1e6 +
          info.get_attribute_uint32('time::modified-usec'),
      }));
      this.#noteRead(folder, null);
      return files
        .filter(({ file }) => file.get_uri().endsWith('.json'))
        .sort((first, second) => second.changedAt - first.changedAt);
    } catch (error) {
      this.#noteRead(folder, isAbsence(error) ? null : reasonOf(error));
      return [];
    }
  }

  /** Renames a file out of the way and says so, or returns the reason why it could not. */
  setAside(file: Gio.File, reason: string): string | null {
    const aside = Gio.File.new_for_uri(`${file.get_uri()}.${GLib.get_real_time()}.set-aside`);
    try {
      file.move(aside, Gio.FileCopyFlags.NONE, null, null);
    } catch (error) {
      return isAbsence(error) ? null : reasonOf(error);
    }
    const notice = trn(
      '{count} saved file was set aside ({reason}). It is kept as {place}',
      '{count} saved files were set aside. The last ({reason}) is kept as {place}',
      ++this.#setAsideCount,
      { reason, place: printable(aside.get_parse_name()) },
    );
    this.#notify(`${this.#topic} set aside`, notice);
    return null;
  }

  /** Deletes a file, or returns the reason why it could not. */
  delete(file: Gio.File): string | null {
    try {
      file.delete(null);
    } catch (error) {
      if (!isAbsence(error)) return reasonOf(error);
    }
    return null;
  }

  /** Saves something with `write`, which replaces any earlier save of it that failed. Tells whether it landed. */
  save(subject: object, write: () => string | null): boolean {
    this.#unsaved.set(subject, write);
    this.retry();
    return !this.#unsaved.has(subject);
  }

  /** Stops retrying a save that failed. */
  forget(subject: object): void {
    if (this.#unsaved.delete(subject)) this.retry();
  }

  /** Tries every save that has not landed, and returns the reason if one still fails. The notice follows the outcome. */
  retry(): string | null {
    let reason: string | null = null;
    for (const [subject, write] of this.#unsaved) {
      const failed = write();
      if (failed === null) this.#unsaved.delete(subject);
      else reason = failed;
    }
    this.#notify(`${this.#topic} unsaved`, reason === null ? null : this.#describeUnsaved(reason));
    return reason;
  }

  /** Notes why a file cannot be read, or for null that it can, and updates the notice if that is news. */
  #noteRead(file: Gio.File, reason: string | null): void {
    const name = file.get_parse_name();
    if (reason === (this.#unread.get(name) ?? null)) return;
    if (reason === null) this.#unread.delete(name);
    else this.#unread.set(name, reason);
    const last = [...this.#unread].at(-1);
    const notice =
      last &&
      trn(
        '{count} saved file cannot be read ({reason}). It is left as it is: {place}',
        '{count} saved files cannot be read, and are left as they are. One ({reason}) is {place}',
        this.#unread.size,
        { reason: last[1], place: printable(last[0]) },
      );
    this.#notify(`${this.#topic} unread`, notice ?? null);
  }
}
