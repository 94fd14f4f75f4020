export type Level = 'easy' | 'medium' | 'tricky' | 'hard';

/** The reasoning that a level allows. A bridge's span is its count of missing numbers. */
export interface LevelRules {
  /** The generator makes a puzzle of this other level first. Changing it changes what a seed gives. */
  readonly buildsOn: Level | null;
  /** The longest bridge that is used without a trial; 0 for none. */
  readonly bridgeSpan: number;
  /** The most rounds of a short trial; 0 if the level does not work by short trials. */
  readonly shortTrialRounds: number;
  /** One entry for each pass of trials of any length: the longest bridge that the pass may use. */
  readonly trialSpans: readonly number[];
}

/** The levels, easiest first. All of them link a square to its only target or its only source. */
export const LEVEL_RULES: Readonly<Record<Level, LevelRules>> = {
  easy: { buildsOn: null, bridgeSpan: 0, shortTrialRounds: 0, trialSpans: [] },
  medium: { buildsOn: 'easy', bridgeSpan: 4, shortTrialRounds: 0, trialSpans: [] },
  tricky: { buildsOn: 'medium', bridgeSpan: 4, shortTrialRounds: 3, trialSpans: [] },
  hard: { buildsOn: 'medium', bridgeSpan: 4, shortTrialRounds: 0, trialSpans: [4, 12] },
};

export const LEVELS = Object.keys(LEVEL_RULES) as readonly Level[];
export const HARDEST_LEVEL: Level = LEVELS[LEVELS.length - 1];

/** Counts the short trials that a tricky puzzle may need: one for eight squares, which is six on a 7x7, and at least three. */
export function trialsAllowed(squares: number): number {
  return Math.max(3, Math.floor(squares / 8));
}

/** Lists the levels that a level builds on, easiest first, and then the level itself. */
export function stagesOf(level: Level): Level[] {
  const { buildsOn } = LEVEL_RULES[level];
  return buildsOn ? [...stagesOf(buildsOn), level] : [level];
}
