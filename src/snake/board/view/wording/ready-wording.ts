import { tr, trn } from '../../../../common/view/translate.ts';
import type { Shape } from '../../core/board.ts';

/** The stated lengths are those of a game between this many players. */
export const READY_PLAYERS = 4;

/** What is said of a ready-made game. Its title is in its file. */
export interface ReadyWords {
  /** The name of its file, without the ending. */
  readonly name: string;
  readonly character: string;
  /** Stated here, and checked by a spec, so that showing a gallery works out no odds. */
  readonly minutes: number;
}

/** Names the folder that has the ready-made games in the user's language. A translation with games of its own names theirs. */
export function readyFolder(): string {
  return tr('data/games');
}

/** Lists the ready-made games, from the youngest players' on. */
export function listReadyGames(): ReadyWords[] {
  return [
    {
      name: 'counting',
      minutes: 4,
      character: tr('Count the things on your square, from one to twenty. From age 4.'),
    },
    {
      name: 'first-words',
      minutes: 4,
      character: tr('Name the picture, and read its word. From age 4, or in a new language.'),
    },
    {
      name: 'good-habits',
      minutes: 4,
      character: tr('Small tasks about health and kindness, where good deeds lead up. From age 5.'),
    },
    {
      name: 'times-tables',
      minutes: 6,
      character: tr('The tables from 2 to 10, with answers. They get harder towards the goal.'),
    },
    {
      name: 'conversation',
      minutes: 5,
      character: tr(
        'Questions with no wrong answer, for a new class or a language lesson. Allow extra time to talk.',
      ),
    },
    {
      name: 'family-classic',
      minutes: 13,
      character: tr(
        'The hundred squares, where a six rolls again, pawns bump, and too high a roll bounces back.',
      ),
    },
  ];
}

/** Words a ready-made game's size and length, in two short lines. */
export function describeReadyLength({ columns, rows }: Shape, minutes: number): [string, string] {
  return [
    `${columns}×${rows} · ${trn('{count} player', '{count} players', READY_PLAYERS)}`,
    trn('about {count} minute', 'about {count} minutes', minutes),
  ];
}
