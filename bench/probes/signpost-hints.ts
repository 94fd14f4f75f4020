// usage: signpost-hints ID...
// Solves each puzzle by hints alone, and prints the milliseconds that each hint took, as JSON.

import GLib from 'gi://GLib';
import System from 'system';
import { finish } from '../../src/common/core/task.ts';
import { Advisor } from '../../src/signpost/hints/core/advisor.ts';
import { findHint } from '../../src/signpost/hints/core/find-hint.ts';
import { parseId } from '../../src/signpost/puzzle/core/formats/game-id.ts';
import { freshRecord, replay } from '../../src/signpost/puzzle/core/formats/record.ts';
import { isSolved } from '../../src/signpost/puzzle/core/labels.ts';

const costs = [];
for (const id of System.programArgs) {
  const history = replay(freshRecord(parseId(id).value));
  const advisor = new Advisor(history.puzzle);
  finish(advisor.verdict());
  while (!isSolved(history.puzzle, history.position)) {
    const started = GLib.get_monotonic_time();
    const { move } = finish(findHint(advisor, history.position, history.lastMove));
    costs.push((GLib.get_monotonic_time() - started) / 1000);
    history.play(move);
  }
}
print(JSON.stringify(costs));
