import GLib from 'gi://GLib';
import System from 'system';
import { decodeText } from '../core/text.ts';
import { onSignal } from './unix.ts';

const [SIGHUP, SIGINT, SIGTERM] = [1, 2, 15];

/** One for each window that has something to save. There is no set until the signals are listened for. */
let savers: Set<() => void> | undefined;

/** Saves and exits when a signal asks the program to end. One that was ignored at the start, as under `nohup`, stays so. */
function listen(): void {
  const status = decodeText(GLib.file_get_contents('/proc/self/status')[1]);
  const ignored = Number.parseInt(status.match(/^SigIgn:.*(\w{4})$/m)?.[1] ?? '0', 16);
  for (const signal of [SIGHUP, SIGINT, SIGTERM].filter((number) => !(ignored & (1 << (number - 1))))) {
    onSignal(signal, () => {
      for (const save of savers ?? []) save();
      // A dialog's own main loop, such as the print dialog's, would outlive the window.
      System.exit(0);
    });
  }
}

/** Has `save` called before a signal ends the program, until the function that is returned is called. */
export function saveOnSignal(save: () => void): () => void {
  if (!savers) listen();
  savers = (savers ?? new Set()).add(save);
  return () => savers?.delete(save);
}
