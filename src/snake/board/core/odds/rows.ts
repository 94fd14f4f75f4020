// The inner loops of elimination. GJS checks the bounds of every access, so each loop does much with what it loads.
// Arrays are unpacked by index, as `{ 0: a }`, because the pattern `[a]` allocates an iterator.

export const BLOCK = 4;

/** Sets the first entries of a row to the mean of some others, each of which counts in so many `ways` out of `total`. */
export function averageRows(
  target: Float64Array,
  rows: readonly Float64Array[],
  ways: Float64Array,
  total: number,
  length: number,
): void {
  if (rows.length === 6 && total === 6) {
    averageSix(target, rows, length);
    return;
  }
  const weight = 1 / total;
  target.fill(0, 0, length);
  let index = 0;
  for (; index + BLOCK <= rows.length; index += BLOCK) {
    const { [index]: a, [index + 1]: b, [index + 2]: c, [index + 3]: d } = rows;
    const { [index]: p, [index + 1]: q, [index + 2]: r, [index + 3]: s } = ways;
    for (let at = 0; at < length; at++)
      target[at] += (p * a[at] + q * b[at] + (r * c[at] + s * d[at])) * weight;
  }
  for (; index < rows.length; index++) {
    const row = rows[index];
    const share = ways[index] * weight;
    for (let at = 0; at < length; at++) target[at] += row[at] * share;
  }
}

/** Does `averageRows` for the usual die, in one pass. */
function averageSix(target: Float64Array, rows: readonly Float64Array[], length: number): void {
  const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f } = rows;
  for (let at = 0; at < length; at++)
    target[at] = (a[at] + b[at] + c[at] + (d[at] + e[at] + f[at])) * (1 / 6);
}

/**
 * Adds multiples of four rows to the first entries of `count` others, four at most.
 * The factor of `rows[r]` for `targets[t]` is at `t * BLOCK + r`.
 */
export function addMultiples(
  targets: readonly Float64Array[],
  count: number,
  rows: readonly Float64Array[],
  factors: Float64Array,
  length: number,
): void {
  const { 0: a, 1: b, 2: c, 3: d } = rows;
  if (count === BLOCK) {
    addToFour(targets, rows, factors, length);
    return;
  }
  for (let index = 0; index < count; index++) {
    const target = targets[index];
    const first = index * BLOCK;
    const { [first]: p, [first + 1]: q, [first + 2]: r, [first + 3]: s } = factors;
    for (let at = 0; at < length; at++) target[at] += p * a[at] + q * b[at] + (r * c[at] + s * d[at]);
  }
}

/** Does a full block of `addMultiples`, loading each entry once for all four targets. */
function addToFour(
  { 0: w, 1: x, 2: y, 3: z }: readonly Float64Array[],
  { 0: a, 1: b, 2: c, 3: d }: readonly Float64Array[],
  factors: Float64Array,
  length: number,
): void {
  const { 0: wa, 1: wb, 2: wc, 3: wd } = factors;
  const { 4: xa, 5: xb, 6: xc, 7: xd } = factors;
  const { 8: ya, 9: yb, 10: yc, 11: yd } = factors;
  const { 12: za, 13: zb, 14: zc, 15: zd } = factors;
  for (let at = 0; at < length; at++) {
    const p = a[at];
    const q = b[at];
    const r = c[at];
    const s = d[at];
    w[at] += wa * p + wb * q + (wc * r + wd * s);
    x[at] += xa * p + xb * q + (xc * r + xd * s);
    y[at] += ya * p + yb * q + (yc * r + yd * s);
    z[at] += za * p + zb * q + (zc * r + zd * s);
  }
}
