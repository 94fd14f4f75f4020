import { classic } from './classic.ts';
import type { LookRow } from './look-row.ts';
import { night } from './night.ts';
import type { Look } from './palette.ts';
import { vintage } from './vintage.ts';

export const LOOK_TABLE: Readonly<Record<Look, LookRow>> = { classic, vintage, night };
