import type { Grid } from '../../puzzle/core/grid.ts';
import type { BookPart } from '../core/make-book.ts';
import type { BookStyle } from '../view/book-style.ts';

/** One part of `--levels`. Without a size of its own, it has that of `--size`. */
export type LevelFlag = Omit<BookPart, 'size'> & { readonly size?: Grid };

export interface BookFlags extends Partial<BookStyle> {
  readonly output: string;
  readonly size?: Grid;
  readonly levels?: readonly LevelFlag[];
  readonly seed?: number;
  readonly order?: 'level' | 'given';
  readonly ids?: string;
}
