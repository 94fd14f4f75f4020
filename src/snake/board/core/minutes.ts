/** How long a turn at a table takes, unless the user knows better. */
export const SECONDS_PER_TURN = 10;

/** Tells how long some turns take, counting those of all players together. */
export function minutesOf(turns: number, secondsPerTurn = SECONDS_PER_TURN): number {
  return (turns * secondsPerTurn) / 60;
}

/** Rounds the time of some turns as people say it. No game takes less than a minute. */
export function wholeMinutesOf(turns: number): number {
  return Math.max(1, Math.round(minutesOf(turns)));
}
