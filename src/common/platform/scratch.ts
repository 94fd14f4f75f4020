import Gio from 'gi://Gio';
import GLib from 'gi://GLib';

/** A scratch file's name holds the ID of the process that made it. */
const SCRATCH_NAME = /^\.snake-signpost-(\d+)-[\da-f-]{36}\.tmp$/;

const tidiedFolders = new Set<string>();

/** Deletes a scratch file, if it is there and is ours to delete. */
export function discard(file: Gio.File): void {
  try {
    file.delete(null);
  } catch (error) {
    if (!(error instanceof GLib.Error)) throw error;
  }
}

/** Deletes the scratch files of processes that have ended. A folder that cannot be listed is left alone. */
function tidy(folder: Gio.File): void {
  try {
    const children = folder.enumerate_children('standard::name', Gio.FileQueryInfoFlags.NONE, null);
    for (let child = children.next_file(null); child; child = children.next_file(null)) {
      const maker = SCRATCH_NAME.exec(child.get_attribute_as_string('standard::name') ?? '')?.[1];
      if (maker && !GLib.file_test(`/proc/${maker}`, GLib.FileTest.EXISTS))
        discard(children.get_child(child));
    }
    children.close(null);
  } catch (error) {
    if (!(error instanceof GLib.Error)) throw error;
  }
}

/** Names a new scratch file. The first time in each folder, it tidies what a kill left there. */
export function scratchIn(folder: Gio.File): Gio.File {
  if (!tidiedFolders.has(folder.get_uri())) tidy(folder);
  tidiedFolders.add(folder.get_uri());
  const process = new Gio.Credentials().get_unix_pid();
  return folder.get_child(`.snake-signpost-${process}-${GLib.uuid_string_random()}.tmp`);
}
