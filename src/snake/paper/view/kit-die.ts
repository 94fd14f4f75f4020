import type Cairo from 'cairo';
import type { Artwork } from '../../../common/view/artwork.ts';
import { BLACK, type Colour } from '../../../common/view/colour.ts';
import type { Point } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, paintAt, stroke, strokeBlunt, traceCircle, traceLine } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { PIPS } from '../../board/view/play/die-art.ts';
import { DIE_NET, EDGES, type Edge, type NetFace, neighbourOf } from '../core/die-net.ts';

/** The side of a face and the depth of a tab, in the units of the drawing. */
const FACE = 100;
const TAB = 24;
const HALF = FACE / 2;
/** A face's top edge, and the outline of a tab on it, from the middle of the face. */
const EDGE: readonly Point[] = [
  { x: -HALF, y: -HALF },
  { x: HALF, y: -HALF },
];
const TAB_OUTLINE: readonly Point[] = [
  EDGE[0],
  { x: TAB * 1.1 - HALF, y: -HALF - TAB },
  { x: HALF - TAB * 1.1, y: -HALF - TAB },
  EDGE[1],
];

/** Draws the path as a line to cut along. */
function strokeCut(cr: Cairo.Context): void {
  stroke(cr, BLACK, 1.5);
}

/** Draws the path as a line to fold along. */
function strokeFold(cr: Cairo.Context): void {
  cr.setDash([5, 4], 0);
  strokeBlunt(cr, BLACK, 0.8);
  cr.setDash([], 0);
}

/** Paints what lies on one edge of a face, as if it were the top one: a cut, a fold, or a fold and a tab. */
function paintEdge(cr: Cairo.Context, face: NetFace, edge: Edge): void {
  if (face.tabs.includes(edge)) {
    traceLine(cr, TAB_OUTLINE);
    strokeCut(cr);
    traceLine(cr, EDGE);
    strokeFold(cr);
    const lettering = { size: 10, colour: BLACK, maxWidth: FACE - 2 * TAB };
    paintAt(cr, { x: 0, y: -HALF - TAB / 2 }, 1, edge === 'bottom' ? Math.PI : 0, () =>
      paintText(cr, tr('glue'), { x: 0, y: 0 }, lettering),
    );
  } else if (!neighbourOf(face, edge)) {
    traceLine(cr, EDGE);
    strokeCut(cr);
  } else if (edge === 'top' || edge === 'left') {
    // Only one of two neighbours draws their fold, or the dashes would fill each other's gaps.
    traceLine(cr, EDGE);
    strokeFold(cr);
  }
}

/** Paints the pips of a face that is 100 wide, round the origin. */
export function paintPips(cr: Cairo.Context, count: number): void {
  for (const place of PIPS[count - 1])
    traceCircle(cr, { x: ((place % 3) - 1) * 26, y: (Math.floor(place / 3) - 1) * 26 }, 9.5);
  fill(cr, BLACK);
}

/** Paints a face round the origin. */
function paintFace(cr: Cairo.Context, face: NetFace, tint: Colour): void {
  cr.rectangle(-HALF, -HALF, FACE, FACE);
  fill(cr, tint);
  paintPips(cr, face.pips);
}

/** Draws a die to cut out and fold. Its faces take the tints in turn. */
export function dieNetArtwork(tints: readonly Colour[]): Artwork {
  /** The faces start one glue tab in from the edge. */
  const centreOf = ({ column, row }: NetFace): Point => ({
    x: TAB + (column + 0.5) * FACE,
    y: TAB + (row + 0.5) * FACE,
  });
  return {
    size: { width: 4 * FACE + TAB, height: 3 * FACE + 2 * TAB },
    paint: (cr) => {
      for (const [index, face] of DIE_NET.entries())
        paintAt(cr, centreOf(face), 1, 0, () => paintFace(cr, face, tints[index % tints.length]));
      for (const face of DIE_NET) {
        for (const [turns, edge] of EDGES.entries())
          paintAt(cr, centreOf(face), 1, (turns * Math.PI) / 2, () => paintEdge(cr, face, edge));
      }
    },
  };
}
