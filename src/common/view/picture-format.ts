const FORMATS = ['png', 'svg', 'pdf'] as const;

export type PictureFormat = (typeof FORMATS)[number];

/** Finds the format that a file's name ends in, in either case. */
export function pictureFormatOf(name: string): PictureFormat | undefined {
  return FORMATS.find((ending) => name.toLowerCase().endsWith(`.${ending}`));
}

/** Tells whether a file's name is that of a web page. */
export function isWebPageName(name: string): boolean {
  return /\.html?$/i.test(name);
}
