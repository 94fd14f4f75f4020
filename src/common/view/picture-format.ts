const FORMATS = ['png', 'svg', 'pdf'] as const;

export type PictureFormat = (typeof FORMATS)[number];

/** Finds the format that a file's name ends in, in either case. */
export function pictureFormatOf(name: string): PictureFormat | undefined {
  return FORMATS.find((ending) => name.toLowerCase().endsWith(`.${ending}`));
}
