import GLib from 'gi://GLib';
import System from 'system';
import { decodeText } from '../core/text.ts';
import { onSignal } from './unix.ts';

const [SIGHUP, SIGINT, SIGTERM] = [1, 2, 15];

/** Calls `save` and exits when a signal asks the program to end. One that was ignored at the start, as under `nohup`, stays so. */
export function saveOnSignal(save: () => void): void {
  const status = decodeText(GLib.file_get_contents('/proc/self/status')[1]);
  const ignored = Number.parseInt(status.match(/^SigIgn:.*(\w{4})$/m)?.[1] ?? '0', 16);
  for (const signal of [SIGHUP, SIGINT, SIGTERM].filter((number) => !(ignored & (1 << (number - 1))))) {
    onSignal(signal, () => {
      save();
      // A dialog's own main loop, such as the print dialog's, would outlive the window.
      System.exit(0);
    });
  }
}
