import { parsePaper } from '../../src/common/view/paper-sizes.ts';

/** The paper that `--paper` reads from a text. */
export function paperNamed(text) {
  return parsePaper(text).value;
}
