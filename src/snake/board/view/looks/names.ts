/** The styles in which a board can be drawn. The first is the usual one. */
export const LOOKS = ['classic', 'vintage', 'night'] as const;
export type Look = (typeof LOOKS)[number];
