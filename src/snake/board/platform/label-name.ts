import Gio from 'gi://Gio';

/** The labels of `x.txt` are in `x.labels.csv` beside it, which need not exist. */
export function labelFileOf(boardFile: Gio.File): Gio.File {
  return Gio.File.new_for_uri(`${boardFile.get_uri().replace(/\.txt$/, '')}.labels.csv`);
}
