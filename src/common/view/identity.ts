import type { Size } from './geometry.ts';

/** How a program presents itself to the desktop. */
export interface Identity {
  readonly title: string;
  readonly summary: string;
  readonly icon: string;
  /** The size that its window would like. */
  readonly size: Size;
}
