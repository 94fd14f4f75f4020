import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { success } from '../core/result.ts';
import {
  formatVersioned,
  type JsonFormat,
  keepUnknownFields,
  parseVersioned,
} from '../core/versioned-json.ts';
import { writeWithFolders } from '../platform/own-files.ts';
import { readStoredText, type Store } from './store.ts';

/** One file of settings. A field that it lacks takes its default. */
export interface SettingsFile<Value> extends JsonFormat<Value> {
  /** Under the XDG config folder, such as `signpost/new-game.json`, unless it is absolute. */
  readonly path: string;
  readonly defaults: Value;
}

/** Works out, from the values in the file, those that are to change. */
type Change<Value> = (stored: Value) => Partial<Value>;

/** Finds a file of settings. */
function fileAt(path: string): Gio.File {
  return Gio.File.new_for_path(GLib.get_user_config_dir()).resolve_relative_path(path);
}

/** Reads settings for a window that only follows them. A file that cannot be used is left alone, and the defaults hold. */
export function peekSettings<Value extends object>(format: SettingsFile<Value>): Value {
  const text = readStoredText(fileAt(format.path));
  const parsed = text.ok && text.value !== null ? parseVersioned(text.value, format) : null;
  return parsed?.ok ? parsed.value : format.defaults;
}

/** Settings in a versioned JSON file. Nothing is cached, so each window sees what the others wrote. */
export class Settings<Value extends object> {
  readonly #store: Store;
  readonly #format: SettingsFile<Value>;
  readonly #file: Gio.File;
  #unsaved: Change<Value>[] = [];

  /** Touches no file yet. */
  constructor(store: Store, format: SettingsFile<Value>) {
    this.#store = store;
    this.#format = format;
    this.#file = fileAt(format.path);
  }

  /** Reads the values, with any changes that are still to be saved. */
  read(): Value {
    const stored = this.#store.read(this.#file, (text) => parseVersioned(text, this.#format));
    return this.#changed(stored.ok ? stored.value : null);
  }

  /** Stores some values, and keeps every other field, known or not. */
  update(change: Partial<Value> | Change<Value>): void {
    this.#unsaved.push(typeof change === 'function' ? change : () => change);
    this.#store.save(this, () => this.#write());
  }

  /** Applies the unsaved changes to stored values, or to the defaults. */
  #changed(stored: Value | null): Value {
    let values = stored ?? this.#format.defaults;
    for (const change of this.#unsaved) values = { ...values, ...change(values) };
    return values;
  }

  /** Applies the unsaved changes to the file as it is now, or returns the reason why it could not. */
  #write(): string | null {
    const old = this.#store.load(this.#file, (text) => {
      const parsed = parseVersioned(text, this.#format);
      return parsed.ok ? success({ text, values: parsed.value }) : parsed;
    });
    if (!old.ok) return old.error;
    const text = formatVersioned(this.#changed(old.value?.values ?? null), this.#format.version);
    const reason = writeWithFolders(this.#file, keepUnknownFields(text, old.value?.text ?? null));
    if (reason === null) this.#unsaved = [];
    return reason;
  }
}
