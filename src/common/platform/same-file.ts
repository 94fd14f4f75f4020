import Gio from 'gi://Gio';

/** Tells whether two names lead to one existing file, through links of either kind. */
export function isSameFile(first: Gio.File, second: Gio.File): boolean {
  if (!first.query_exists(null) || !second.query_exists(null)) return false;
  const [one, other] = [first, second].map((file) =>
    file.query_info('id::file', Gio.FileQueryInfoFlags.NONE, null).get_attribute_string('id::file'),
  );
  return one === other;
}
