import * as v from 'valibot';
import type { SettingsFile } from '../../../common/store/settings.ts';
import type { Size } from '../../../common/view/geometry.ts';

/** The settings that the menu turns on and off. */
export const SWITCHES = ['clock', 'clashMarks'] as const;
export type Switch = (typeof SWITCHES)[number];

export interface WindowSettings extends Readonly<Record<Switch, boolean>> {
  /** The size when not maximized, or null until the player changes it. */
  readonly size: Size | null;
  readonly maximized: boolean;
  /** Holds until the player makes a move or finishes the lesson. */
  readonly offerLesson: boolean;
}

const PIXELS = v.pipe(v.number(), v.safeInteger(), v.minValue(1), v.maxValue(32767));

/** How the player left the window. */
export const WINDOW_SETTINGS: SettingsFile<WindowSettings> = {
  path: 'signpost/settings.json',
  version: 1,
  schema: v.object({
    clock: v.boolean(),
    clashMarks: v.boolean(),
    size: v.nullable(v.object({ width: PIXELS, height: PIXELS })),
    maximized: v.boolean(),
    offerLesson: v.boolean(),
  }),
  defaults: {
    clock: true,
    clashMarks: true,
    size: null,
    maximized: false,
    offerLesson: true,
  },
};
