const PICTURE_URI = /^data:image\/(png|jpeg|svg\+xml)(;charset=[\w-]+|;utf-?8)?(;base64)?,/i;

/** The ways in which an SVG names a resource, up to the name. */
const REFERENCE = /\b(?:href|src)\s*=\s*["']\s*|\burl\(\s*(?:["']|&quot;|&apos;)?/gi;
/** A part of the same picture, or pixels or a font that are stored in it. */
const INSIDE = /^(#|["')]|data:(image\/(png|jpe?g)|font\/|application\/(x-)?font))/i;
/** Brings in a style sheet or an entity. A DOCTYPE's address is only a name, and is never read. */
const INCLUSION = /@import|<!ENTITY\s+(%\s+)?\S+\s+(SYSTEM|PUBLIC)/i;

/** Tells whether a text starts as the `data:` URI of a PNG, JPEG or SVG. */
export function isPictureUri(uri: string): boolean {
  return PICTURE_URI.test(uri);
}

/** Tells whether an SVG needs another file or address, and so would not look the same everywhere. */
export function refersOutside(svg: string): boolean {
  for (const { 0: start, index } of svg.matchAll(REFERENCE))
    if (!INSIDE.test(svg.slice(index + start.length, index + start.length + 32))) return true;
  return INCLUSION.test(svg);
}
