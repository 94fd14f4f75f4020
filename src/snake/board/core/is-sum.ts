/** Tells whether a square's text is a bare sum, such as `7 × 8`. */
export function isSum(text: string): boolean {
  return /^\d+ ?[-+−×x*·÷:] ?\d+$/.test(text);
}
