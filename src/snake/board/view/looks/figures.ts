import type Cairo from 'cairo';

/** Adds a four-pointed figure to the path: a diamond for a `waist` of 0.5, a sparkle for less. */
export function traceSparkle(cr: Cairo.Context, x: number, y: number, reach: number, waist: number): void {
  const inner = reach * waist;
  cr.moveTo(x, y - reach);
  cr.lineTo(x + inner, y - inner);
  cr.lineTo(x + reach, y);
  cr.lineTo(x + inner, y + inner);
  cr.lineTo(x, y + reach);
  cr.lineTo(x - inner, y + inner);
  cr.lineTo(x - reach, y);
  cr.lineTo(x - inner, y - inner);
  cr.closePath();
}
