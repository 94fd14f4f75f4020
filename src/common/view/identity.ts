import type { Size } from './geometry.ts';

/** How a program presents itself to the desktop. */
export interface Identity {
  readonly title: string;
  readonly summary: string;
  /** The name of its desktop file and its icon, by which a dock knows its windows. */
  readonly id: string;
  /** The size that its window would like. */
  readonly size: Size;
}
