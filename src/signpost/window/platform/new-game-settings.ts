import * as v from 'valibot';
import type { SettingsFile } from '../../../common/store/settings.ts';
import { MAX_SIDE } from '../../puzzle/core/grid.ts';
import { LEVELS } from '../../puzzle/core/levels.ts';
import type { GeneratorOptions } from '../../solver/core/generator/generate.ts';

const SIDE = v.pipe(v.number(), v.safeInteger(), v.minValue(1), v.maxValue(MAX_SIDE));

/** The last choices made in New Game. */
export const NEW_GAME_SETTINGS: SettingsFile<GeneratorOptions> = {
  path: 'signpost/new-game.json',
  version: 1,
  schema: v.object({ width: SIDE, height: SIDE, level: v.picklist(LEVELS), freeEnds: v.boolean() }),
  defaults: { width: 5, height: 5, level: 'easy', freeEnds: false },
};
