// Telling a deliberate key press from one left over from play. Times are in milliseconds.

/** A player who has stopped for this long is no longer tapping or holding a key. */
const STILLNESS = 1500;
/** A key pressed this soon after the dialog opened was meant for the game. */
const REACTION = 400;

/** Tells whether a key press may answer the win dialog, given the time since the press before it. */
export function answersWin(timeStill: number, timeShown: number): boolean {
  return timeStill >= STILLNESS && timeShown >= REACTION;
}
