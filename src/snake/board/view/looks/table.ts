import { classic } from './classic.ts';
import type { LookRow } from './look-row.ts';
import type { Look } from './names.ts';
import { night } from './night.ts';
import { vintage } from './vintage.ts';

export const LOOK_TABLE: Readonly<Record<Look, LookRow>> = { classic, vintage, night };
