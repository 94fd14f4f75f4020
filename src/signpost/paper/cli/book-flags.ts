import type { Paper } from '../../../common/view/paper.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import type { PerPage } from '../core/limits.ts';
import type { LevelCounts } from '../core/make-book.ts';

export interface BookFlags {
  readonly output: string;
  readonly size?: Grid;
  readonly levels?: LevelCounts;
  readonly seed?: number;
  readonly perPage?: PerPage;
  readonly title?: string;
  readonly paper?: Paper;
  readonly ids?: string;
}
