import { seededRandom } from '../../src/common/core/random.ts';
import { plainGame } from '../../src/snake/board/core/game.ts';
import { applyIntent, startMatch } from '../../src/snake/board/core/match.ts';

/** The intent of a digit key. */
export const cheat = (steps) => ({ kind: 'cheat', steps });

/** Starts a match and applies some intents. Gives the last state and all the events. */
export function play(board, playerCount, intents, dice = seededRandom(1)) {
  return intents.reduce(
    ({ match, events }, intent) => {
      const update = applyIntent(match, intent, dice);
      return { match: update.match, events: [...events, ...update.events] };
    },
    startMatch({ game: plainGame(board), name: 'board', playerCount }),
  );
}
