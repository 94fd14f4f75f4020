/** The ways in which a board can be printed. The first is the usual one. */
export const INKS = ['colour', 'line'] as const;
export type Ink = (typeof INKS)[number];
