// usage: signpost-hints ID...
// Solves each puzzle by hints alone. Prints as JSON, for each, the kind and the time of every hint, and the trials that
// a tricky puzzle of its size is allowed.

import GLib from 'gi://GLib';
import System from 'system';
import { finish } from '../../src/common/core/task.ts';
import { Advisor } from '../../src/signpost/hints/core/advisor.ts';
import { findHint } from '../../src/signpost/hints/core/find-hint.ts';
import { parseId } from '../../src/signpost/puzzle/core/formats/game-id.ts';
import { freshRecord, replay } from '../../src/signpost/puzzle/core/formats/record.ts';
import { isSolved } from '../../src/signpost/puzzle/core/labels.ts';
import { trialsAllowed } from '../../src/signpost/puzzle/core/levels.ts';

const games = System.programArgs.map((id) => {
  const history = replay(freshRecord(parseId(id).value));
  const advisor = new Advisor(history.puzzle);
  const hints = [];
  finish(advisor.verdict());
  while (!isSolved(history.puzzle, history.position)) {
    const started = GLib.get_monotonic_time();
    const { kind, move } = finish(findHint(advisor, history.position, history.lastMove));
    hints.push({ kind, milliseconds: (GLib.get_monotonic_time() - started) / 1000 });
    history.play(move);
  }
  return { hints, allowed: trialsAllowed(history.puzzle.givens.length) };
});
print(JSON.stringify(games));
