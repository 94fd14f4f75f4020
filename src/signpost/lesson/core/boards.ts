// The lesson's boards and steps. A square is named by its number in the solution, whether or not it shows that yet.

/** The two squares of a link. */
export type Pair = readonly [from: number, to: number];

/** One thing that the player is asked to do. */
export interface Step {
  /** The link to make. `back` is to take back the trial, and `finish` to make the remaining links in any order. */
  readonly goal: Pair | 'back' | 'finish';
  /** The squares that the step's words speak of, other than by their numbers. */
  readonly marked: readonly number[];
}

export type Topic = 'reach' | 'drag' | 'letters' | 'dots' | 'bridges' | 'trials';

/** A tiny puzzle that teaches one thing. `view/lesson-wording.ts` has the words for each step. */
export interface LessonBoard {
  readonly topic: Topic;
  /** The rows, as they would be typed. */
  readonly rows: readonly string[];
  /** The links that are there at the start. */
  readonly made: readonly Pair[];
  readonly steps: readonly Step[];
}

// biome-ignore format: a row of the grid, or a step, on each line
export const LESSON_BOARDS: readonly LessonBoard[] = [
  {
    topic: 'reach',
    rows: ['1e 4* w w'],
    made: [],
    steps: [
      { goal: [1, 2], marked: [2] },
      { goal: [2, 3], marked: [3] },
    ],
  },
  {
    topic: 'drag',
    rows: [
      '1se sw 6*',
      'e   n  n',
    ],
    made: [],
    steps: [
      { goal: [1, 2], marked: [2] },
      { goal: 'finish', marked: [] },
    ],
  },
  {
    topic: 'letters',
    rows: [
      'e 7e w  8*',
      'n e  1w w',
    ],
    made: [],
    steps: [
      { goal: [4, 5], marked: [4, 5] },
      { goal: [2, 3], marked: [2, 3] },
      { goal: [3, 4], marked: [3, 4] },
      { goal: [1, 2], marked: [2] },
      { goal: 'finish', marked: [] },
    ],
  },
  {
    topic: 'dots',
    rows: [
      '2s se 12* 7s',
      '3e n  sw  w',
      'ne w  1nw n',
    ],
    made: [[4, 5], [9, 10], [10, 11]],
    steps: [
      { goal: [6, 7], marked: [6] },
      { goal: [5, 6], marked: [5] },
      { goal: 'finish', marked: [] },
    ],
  },
  {
    topic: 'bridges',
    rows: [
      'se  se  7e  8w',
      '2se 6ne 11e 12*',
      '1n  3e  nw  nw',
    ],
    made: [],
    steps: [
      { goal: [3, 4], marked: [4, 10, 5] },
      { goal: [4, 5], marked: [5] },
      { goal: 'finish', marked: [] },
    ],
  },
  {
    topic: 'trials',
    rows: [
      's   s   e  sw',
      '1n  e   nw sw',
      '3ne 11e n  12*',
    ],
    made: [[1, 2], [4, 5], [5, 6], [7, 8], [9, 10]],
    steps: [
      { goal: [3, 7], marked: [7, 4] },
      { goal: [8, 9], marked: [9] },
      { goal: 'back', marked: [6] },
      { goal: [3, 4], marked: [4] },
      { goal: 'finish', marked: [] },
    ],
  },
];
