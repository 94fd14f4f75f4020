import {
  buildCommand,
  type Command,
  type TypedCommandParameters,
  type TypedFlagParameter,
  type TypedPositionalParameter,
} from '@stricli/core';
import { finish } from '../core/task.ts';
import type { PictureFile } from '../platform/export-artwork.ts';
import { argumentName, fileFor } from '../platform/files.ts';
import { isSameFile } from '../platform/same-file.ts';
import { complain } from '../platform/terminal.ts';
import type { Artwork } from '../view/artwork.ts';
import type { Page } from '../view/paper.ts';
import { isWebPageName, pictureFormatOf } from '../view/picture-format.ts';
import { tr } from '../view/translate.ts';
import type { Invocation } from './invocation.ts';

/** Tells the format from the file's name. */
export function readPictureFile(path: string): PictureFile {
  // A name that is not UTF-8 arrives with every byte escaped.
  const format = pictureFormatOf(argumentName(path));
  if (!format) throw new Error(tr('its name must end in .png, .svg or .pdf'));
  return { path, format };
}

/** Complains if a picture would be written over its own source, and tells whether it did. */
export function refusesOwnSource(
  invocation: Invocation,
  source: string,
  { path }: Pick<PictureFile, 'path'>,
): boolean {
  const same = isSameFile(fileFor(source), fileFor(path));
  if (same)
    invocation.refuseFile(path, [
      { message: tr('the picture would replace the file that it is drawn from') },
    ]);
  return same;
}

/** Writes a picture, or complains. Cairo loads only here. */
export async function writePicture(
  invocation: Invocation,
  artwork: Artwork,
  file: PictureFile,
): Promise<void> {
  const { exportArtwork } = await import('../platform/export-artwork.ts');
  const message = exportArtwork(artwork, file);
  if (message) invocation.refuseFile(file.path, [{ message }]);
}

/** Writes pages, or complains. A PNG or SVG holds only the first. */
export async function writePages(
  invocation: Invocation,
  pages: readonly Page[],
  file: PictureFile,
): Promise<void> {
  const { exportPages } = await import('../platform/export-artwork.ts');
  const message = finish(exportPages(pages, file));
  if (message) invocation.refuseFile(file.path, [{ message }]);
}

/** The file that `render` writes: a picture, or a web page. */
type Output = PictureFile | { readonly path: string; readonly format: 'html' };

/** Tells a web page from a picture by the file's name. */
function readPictureOrPage(path: string): Output {
  if (isWebPageName(argumentName(path))) return { path, format: 'html' };
  if (pictureFormatOf(argumentName(path))) return readPictureFile(path);
  throw new Error(tr('its name must end in .png, .svg, .pdf or .html'));
}

type Positional = TypedCommandParameters<{ output: Output }, string[], Invocation>['positional'];

/** What a `render` command has drawn. */
export interface Drawing {
  /** A bare picture, or finished pages. */
  readonly picture: Artwork | readonly Page[];
  /** What to tell the user once the file is written. */
  readonly notes: readonly string[];
}

/** What one program's `render` has of its own. */
interface Renderer<Flags> {
  readonly brief: string;
  readonly source: TypedPositionalParameter<string, Invocation>;
  readonly flags: { readonly [Name in keyof Flags]-?: TypedFlagParameter<Flags[Name], Invocation> };
  /** Lets the command take more than one source. */
  readonly several?: boolean;
  /** Reads the sources and draws them, or complains and gives null. */
  readonly draw: (
    invocation: Invocation,
    flags: Flags & { readonly output: PictureFile },
    ...sources: string[]
  ) => Promise<Drawing | null>;
  /** Lets the command write a web page too. */
  readonly writeWebPage?: (
    invocation: Invocation,
    flags: Flags,
    path: string,
    sources: string[],
  ) => Promise<void>;
}

/** Describes a `render` command, which draws its sources into the file named by `--output`. */
export function buildRenderCommand<Flags extends object>({
  brief,
  source,
  flags,
  several,
  draw,
  writeWebPage,
}: Renderer<Flags>): Command<Invocation> {
  const output = {
    kind: 'parsed',
    parse: writeWebPage ? readPictureOrPage : readPictureFile,
    placeholder: writeWebPage ? 'out.png|svg|pdf|html' : 'out.png|svg|pdf',
    brief: tr('The picture to write'),
  } as const;
  // The parser's types have no way to say "a list or a tuple", which its help tells apart.
  const positional = (
    several ? { kind: 'array', parameter: source, minimum: 1 } : { kind: 'tuple', parameters: [source] }
  ) as Positional;
  return buildCommand<{ output: Output }, string[], Invocation>({
    /** Draws and writes. */
    async func(given, ...sources): Promise<void> {
      if (sources.some((path) => refusesOwnSource(this, path, given.output))) return;
      const file = given.output;
      if (file.format === 'html')
        return writeWebPage?.(this, given as Flags & typeof given, file.path, sources);
      const drawn = await draw(this, { ...(given as Flags & typeof given), output: file }, ...sources);
      if (!drawn) return;
      const { picture, notes } = drawn;
      if ('paint' in picture) await writePicture(this, picture, file);
      else await writePages(this, picture, file);
      if (this.status === 0) for (const note of notes) complain(note);
    },
    parameters: {
      flags: { output, ...flags },
      aliases: { o: 'output' },
      positional,
    },
    docs: { brief },
  });
}
