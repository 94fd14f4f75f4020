import { tr, trn } from '../../../../common/view/translate.ts';
import type { Board } from '../../core/board.ts';
import { wholeMinutesOf } from '../../core/minutes.ts';

/** What a board that ships is called, and what it is like to play. */
export interface BoardWords {
  /** The name of its file in data/boards. */
  readonly name: string;
  readonly title: string;
  readonly character: string;
}

/** Lists the boards that ship, from the shortest game to the longest. */
export function listShippedBoards(): BoardWords[] {
  return [
    ['first-steps.txt', tr('First Steps'), tr('A gentle first game, with one small snake.')],
    ['little.txt', tr('Little Garden'), tr('Three ladders and three snakes, for small children.')],
    ['ladders.txt', tr('All Ladders'), tr('No snakes at all: the only way is up.')],
    ['seven.txt', tr('Lucky Seven'), tr('A quick game that is full of surprises.')],
    ['great-snake.txt', tr('Great Snake'), tr('One huge snake guards the goal.')],
    ['classic.txt', tr('Classic'), tr('The hundred squares that everyone knows.')],
    ['ups-and-downs.txt', tr('Ups and Downs'), tr('Long climbs and long falls: no lead is safe.')],
    ['snake-pit.txt', tr('Snake Pit'), tr('Small snakes everywhere, and few ladders.')],
    ['grand.txt', tr('Grand Tour'), tr('A long journey for a rainy day.')],
  ].map(([name, title, character]) => ({ name, title, character }));
}

/** Words a board's size and the mean length of one player's game, in two short lines. */
export function describeLength({ columns, rows }: Board, mean: number): [string, string] {
  const minutes = wholeMinutesOf(mean);
  return [
    `${columns}×${rows} · ${trn('{count} move', '{count} moves', Math.round(mean))}`,
    trn('about {count} minute', 'about {count} minutes', minutes),
  ];
}
