/** Makes a win of an easy 5×5 without help, unless `changes` says otherwise. */
export function winOf(id, seconds, changes = {}) {
  return { id, width: 5, height: 5, level: 'easy', seconds, helped: false, daily: null, ...changes };
}
