import type { PictureFile } from '../platform/export-artwork.ts';
import { argumentName } from '../platform/files.ts';
import { tr } from '../view/translate.ts';

const FORMATS = ['png', 'svg', 'pdf'] as const;

/** Tells the format from the file's name. */
function readPictureFile(path: string): PictureFile {
  // A name that is not UTF-8 arrives with every byte escaped.
  const name = argumentName(path).toLowerCase();
  const format = FORMATS.find((ending) => name.endsWith(`.${ending}`));
  if (!format) throw new Error(tr('its name must end in .png, .svg or .pdf'));
  return { path, format };
}

/** Describes an `--output` option to the argument parser. */
export function outputOption() {
  return {
    kind: 'parsed',
    parse: readPictureFile,
    placeholder: 'out.png|svg|pdf',
    brief: tr('The picture to write'),
  } as const;
}
