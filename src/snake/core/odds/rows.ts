// The inner loops of elimination. GJS checks the bounds of every access, so each loop does much with what it loads.

export const BLOCK = 4;

/** Sets the first entries of a row to the mean of six others. */
export function averageRows(target: Float64Array, rows: readonly Float64Array[], length: number): void {
  const [a, b, c, d, e, f] = [rows[0], rows[1], rows[2], rows[3], rows[4], rows[5]];
  for (let at = 0; at < length; at++)
    target[at] = (a[at] + b[at] + c[at] + (d[at] + e[at] + f[at])) * (1 / 6);
}

/**
 * Adds multiples of up to four rows to the first entries of up to four others.
 * The factor of `rows[r]` for `targets[t]` is at `t * BLOCK + r`, and is 0 where there is no such row.
 */
export function addMultiples(
  targets: readonly Float64Array[],
  rows: readonly Float64Array[],
  factors: Float64Array,
  length: number,
): void {
  const [a, b, c, d] = [rows[0], rows[1] ?? rows[0], rows[2] ?? rows[0], rows[3] ?? rows[0]];
  if (targets.length === BLOCK) {
    addToFour(targets, [a, b, c, d], factors, length);
    return;
  }
  for (let index = 0; index < targets.length; index++) {
    const [target, first] = [targets[index], index * BLOCK];
    const [p, q, r, s] = [factors[first], factors[first + 1], factors[first + 2], factors[first + 3]];
    for (let at = 0; at < length; at++) target[at] += p * a[at] + q * b[at] + (r * c[at] + s * d[at]);
  }
}

/** Does a full block of `addMultiples`, loading each entry once for all four targets. */
function addToFour(
  [w, x, y, z]: readonly Float64Array[],
  [a, b, c, d]: readonly Float64Array[],
  factors: Float64Array,
  length: number,
): void {
  const [wa, wb, wc, wd, xa, xb, xc, xd, ya, yb, yc, yd, za, zb, zc, zd] = factors;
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
