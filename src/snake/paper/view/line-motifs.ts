import type Cairo from 'cairo';
import { traceCircle, traceHeart, tracePolygon, traceStar } from '../../../common/view/shapes.ts';
import { traceSparkle } from '../../board/view/looks/figures.ts';

/** A figure on a snake's back. It is drawn with the tail towards +y, on a body that reaches from x = -1 to 1. */
export interface Motif {
  /** The length of body that it takes. */
  readonly room: number;
  readonly trace: (cr: Cairo.Context) => void;
  /** Is black, instead of left to colour in. */
  readonly solid?: boolean;
}

const MIDDLE = { x: 0, y: 0 };
/** Bands reach this far, so that the body's edge cuts them off in any bend. */
const BEYOND = 1.3;

/** Adds a polygon to the path, given x and y by turns. */
function traceCorners(cr: Cairo.Context, ...corners: number[]): void {
  tracePolygon(
    cr,
    corners.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: corners[index + 1] }] : [])),
  );
}

/** Adds a band across the body to the path. Both its edges pass evenly through some heights. */
function traceBand(cr: Cairo.Context, width: number, ...heights: number[]): void {
  const edge = heights.map((y, index) => ({ x: BEYOND * ((2 * index) / (heights.length - 1) - 1), y }));
  /** Shifts the edge along the snake's body. */
  const moved = (by: number): typeof edge => edge.map(({ x, y }) => ({ x, y: y + by }));
  tracePolygon(cr, [...moved(-width / 2), ...moved(width / 2).reverse()]);
}

/** Adds a flower with five petals to the path. */
function traceFlower(cr: Cairo.Context): void {
  cr.newSubPath();
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal * 2 * Math.PI) / 5;
    cr.arc(0.46 * Math.cos(angle), 0.46 * Math.sin(angle), 0.28, angle - 1.9, angle + 1.9);
  }
  cr.closePath();
  traceCircle(cr, MIDDLE, 0.08);
}

/** Adds two rows of scales to the path. */
function traceScales(cr: Cairo.Context): void {
  for (const [x, y] of [
    [-0.5, -0.55],
    [0.5, -0.55],
    [-1, -0.05],
    [0, -0.05],
    [1, -0.05],
  ]) {
    cr.newSubPath();
    cr.arc(x, y, 0.5, 0, Math.PI);
  }
}

/** Adds a drop to the path. */
function traceDrop(cr: Cairo.Context): void {
  cr.moveTo(0, -0.8);
  cr.arc(0, 0.25, 0.5, -0.5, Math.PI + 0.5);
  cr.closePath();
}

/** Adds a crescent moon to the path. */
function traceMoon(cr: Cairo.Context): void {
  cr.moveTo(-0.66, -0.4);
  cr.curveTo(-0.8, 0.85, 0.8, 0.85, 0.66, -0.4);
  cr.curveTo(0.4, 0.15, -0.4, 0.15, -0.66, -0.4);
  cr.closePath();
}

/** Makes a motif of spots, each given as its x, y and radius. */
function spots(room: number, ...all: (readonly [number, number, number])[]): Motif {
  return {
    room,
    trace: (cr) => {
      for (const [x, y, radius] of all) traceCircle(cr, { x, y }, radius);
    },
  };
}

/** Neighbours in this table are unlike, since the first go to the longest snakes, which cross the most. */
const MOTIFS: readonly Motif[] = [
  { room: 1.9, trace: (cr) => traceCorners(cr, 0, -0.95, 0.95, 0, 0, 0.95, -0.95, 0) },
  spots(2.1, [-0.33, -0.52, 0.4], [0.33, 0.52, 0.4]),
  { room: 1.6, trace: (cr) => traceBand(cr, 0.7, 0, 0) },
  { room: 1.75, trace: traceHeart },
  { room: 1.5, trace: (cr) => traceBand(cr, 0.7, -0.45, 0.45, -0.45) },
  { room: 1.8, trace: (cr) => traceStar(cr, MIDDLE, 0.76) },
  { room: 1, trace: traceScales },
  { room: 1.7, trace: (cr) => traceCorners(cr, -1.1, -0.85, 1.1, 0, -1.1, 0.85) },
  { room: 1.85, trace: traceFlower },
  { room: 1.5, trace: (cr) => traceBand(cr, 0.2, -0.6, 0.6), solid: true },
  spots(1.7, [0, 0, 0.66], [0, 0, 0.26]),
  { room: 1.5, trace: (cr) => traceBand(cr, 0.7, 0.25, -0.25, 0.25, -0.25, 0.25, -0.25, 0.25) },
  { room: 1.9, trace: traceDrop },
  {
    room: 1.8,
    trace: (cr) => traceCorners(cr, -BEYOND, -0.9, 0, -0.9, 0, 0.9, BEYOND, 0.9, BEYOND, 0, -BEYOND, 0),
  },
  { room: 1.4, trace: traceMoon },
  { ...spots(1.4, [-0.45, -0.35, 0.13], [0.45, -0.35, 0.13], [0, 0.35, 0.13]), solid: true },
  { room: 1.85, trace: (cr) => traceSparkle(cr, 0, 0, 0.8, 0.28) },
  { room: 1.5, trace: (cr) => cr.rectangle(-0.48, -0.48, 0.96, 0.96) },
];

/** How many snakes get a pattern of their own: one for each motif, and one for each pair. */
const PATTERNS = (MOTIFS.length * (MOTIFS.length + 1)) / 2;

/** The first snakes have one motif each, and later ones alternate two. */
export function patternOf(rank: number): Motif[] {
  const place = rank % PATTERNS;
  const [first, apart] = [place % MOTIFS.length, Math.floor(place / MOTIFS.length)];
  return apart === 0 ? [MOTIFS[first]] : [MOTIFS[first], MOTIFS[(first + apart) % MOTIFS.length]];
}
