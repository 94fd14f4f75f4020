import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import {
  formatVersioned,
  type JsonFormat,
  parseVersioned,
  type StoredFault,
} from '../core/versioned-json.ts';
import type { OwnFiles } from './own-files.ts';

/** One file of settings, and the values that hold while it is missing or unusable. */
export interface SettingsFile<Value> extends JsonFormat<Value> {
  /** Under the XDG config folder, such as `signpost/new-game.json`, unless it is absolute. */
  readonly path: string;
  readonly defaults: Value;
}

/** Settings in a versioned JSON file. Nothing is cached, so each window sees what the others wrote. */
export class Settings<Value extends object> {
  readonly #files: OwnFiles<StoredFault>;
  readonly #format: SettingsFile<Value>;
  readonly #file: Gio.File;

  /** Touches no file yet. */
  constructor(files: OwnFiles<StoredFault>, format: SettingsFile<Value>) {
    this.#files = files;
    this.#format = format;
    this.#file = Gio.File.new_for_path(GLib.get_user_config_dir()).resolve_relative_path(format.path);
  }

  /** Gives the stored values, or the defaults. */
  read(): Value {
    return (
      this.#files.read(this.#file, (text) => parseVersioned(text, this.#format)) ?? this.#format.defaults
    );
  }

  /** Stores some values, and keeps the others. */
  update(changes: Partial<Value>): void {
    this.#files.write(this.#file, formatVersioned({ ...this.read(), ...changes }, this.#format.version));
  }
}
