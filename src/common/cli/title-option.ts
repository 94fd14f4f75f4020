import { argumentName } from '../platform/files.ts';
import { MAX_TITLE_LENGTH } from '../view/paper.ts';
import { tr } from '../view/translate.ts';

/** Reads a title as one line. */
function readTitle(argument: string): string {
  const title = argumentName(argument).replace(/[\r\n]+/g, ' ');
  if ([...title].length <= MAX_TITLE_LENGTH) return title;
  throw new Error(tr('it must have at most {most} characters', { most: MAX_TITLE_LENGTH }));
}

/** Describes `--title`, or another option whose value is a line of a page's head. */
export function titleOption(brief: string, placeholder = 'T') {
  return { kind: 'parsed', parse: readTitle, optional: true, placeholder, brief } as const;
}
