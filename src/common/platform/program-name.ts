/** The command that the user ran. GLib's program name cannot hold it, since GTK takes that for a window's app id. */
export let programName = '';

/** Names the program in its complaints and the paths of its files. */
export function setProgramName(name: string): void {
  programName = name;
}
