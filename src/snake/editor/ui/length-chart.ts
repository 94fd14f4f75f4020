import type Gtk from 'gi://Gtk?version=3.0';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { named } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { paintCurve } from '../../analysis/index.ts';
import type { LengthCurve } from '../../board/core/game-length.ts';
import type { Look } from '../../board/view/looks/names.ts';
import { paletteOf } from '../../board/view/looks/palette.ts';

/** Makes the histogram of game lengths. It asks for the `lengths` each time that it is drawn. */
export function buildLengthChart(look: Look, lengths: () => LengthCurve | null): Gtk.Widget {
  return named(
    buildCanvas({ width: 1, height: 100 }, (cr, frame) =>
      paintCurve(cr, frame, lengths(), paletteOf(look, frame.theme)),
    ),
    tr('Curve of game lengths'),
  );
}
