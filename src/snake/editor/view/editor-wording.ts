import { type Complaint, listComplaints } from '../../../common/view/complaint.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { goalOf, isLadder, type Jump } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { formatVisits } from '../../board/view/wording/odds-wording.ts';
import { describeSquare } from '../../board/view/wording/square-wording.ts';
import type { Refusal } from '../core/edits.ts';
import type { EditorEvent, MovedJump } from '../core/intents.ts';
import { isNeverReached } from '../core/square-edits.ts';

/** A message names this many of the jumps that tuning has moved. */
const JUMPS_LISTED = 3;

/** Names a jump: "ladder from 4 to 14". */
function nameJump(jump: Jump): string {
  return isLadder(jump)
    ? tr('ladder from {from} to {to}', { ...jump })
    : tr('snake from {from} to {to}', { ...jump });
}

/** Says why an end cannot be put down. */
export function describeRefusal({ board, fault }: Refusal): string {
  const square = board.jumps[fault.at.index][fault.at.end];
  switch (fault.kind) {
    case 'off-board':
      return tr('Square {square} is outside the board.', { square });
    case 'no-length':
      return tr('A snake or ladder cannot start and end on the same square, {square}.', { square });
    case 'shared-start':
      return tr('Two snakes or ladders cannot start on square {square}.', { square });
    case 'chain':
      return tr('A snake or ladder cannot end on square {square}, where another starts.', { square });
  }
}

/** Says where the cursor is, what is on it, which jumps start or end there, and with a heat map how often it is visited. */
export function describeCursor(board: Game, square: number, visits: Float64Array | null): string {
  const here = board.jumps.filter(({ from, to }) => from === square || to === square).slice(0, 5);
  const label = describeSquare(board, square);
  const heat = visits ? [tr('{number} visits in a game', { number: formatVisits(visits[square]) })] : [];
  return [
    tr('Square {square} of {goal}', { square, goal: goalOf(board) }),
    ...(label ? [label] : []),
    ...here.map((jump) =>
      jump.from === goalOf(board)
        ? tr('{jump}, which never bites', { jump: nameJump(jump) })
        : nameJump(jump),
    ),
    ...(isNeverReached(board, square) ? [tr('never reached')] : []),
    ...heat,
  ].join(', ');
}

/** Says which ends tuning has moved. The board marks them all. */
function describeTuning(ends: number, jumps: readonly MovedJump[]): string {
  const changes = jumps.slice(0, JUMPS_LISTED).map(({ before, after }) => {
    const jump = nameJump(before);
    if (before.from === after.from) return tr('The {jump} now ends on {to}.', { jump, ...after });
    if (before.to === after.to) return tr('The {jump} now starts on {from}.', { jump, ...after });
    return tr('The {jump} now leads from {from} to {to}.', { jump, ...after });
  });
  const rest = jumps.length > JUMPS_LISTED ? [tr('The others are marked on the board.')] : [];
  return [trn('Moved {count} end.', 'Moved {count} ends.', ends), ...changes, ...rest].join(' ');
}

/** Says what a smaller board has taken away; empty if nothing. */
function describeLosses(jumps: number, squares: number): string {
  const ofJumps = trn(
    '{count} jump no longer fits. Undo brings it back.',
    '{count} jumps no longer fit. Undo brings them back.',
    jumps,
  );
  const ofSquares = trn(
    'What was on {count} square no longer fits. Undo brings it back.',
    'What was on {count} squares no longer fits. Undo brings it back.',
    squares,
  );
  return [...(jumps > 0 ? [ofJumps] : []), ...(squares > 0 ? [ofSquares] : [])].join(' ');
}

/** An empty message clears the last one, and null leaves it showing. */
export function describeEditorEvent(event: EditorEvent): string | null {
  switch (event.kind) {
    case 'opened':
      return tr(
        'Click a square or press F2 to fill it. For a snake or ladder, drag between two squares or press Return on each.',
      );
    case 'imported':
      return tr('Imported as a new board. Save asks for a name, and the original file stays as it is.');
    case 'cursor-moved':
    case 'rules-changed':
    case 'typed':
      return null;
    case 'cancelled':
    case 'action-set':
      return '';
    case 'jump-started':
      return tr('Now pick the square where it ends.');
    case 'picked-up':
      return tr('Moving an end of the {jump}.', { jump: nameJump(event.jump) });
    case 'cannot-move':
      return tr('This jump cannot be moved. Delete removes it.');
    case 'placed':
      return tr('Placed the {jump}.', { jump: nameJump(event.jump) });
    case 'refused':
      return describeRefusal(event.refusal);
    case 'removed':
      return tr('Removed the {jump}.', { jump: nameJump(event.jump) });
    case 'nothing-to-remove':
      return tr('No snake or ladder starts or ends on this square.');
    case 'faulty-removed':
      return tr('The faulty jumps are removed.');
    case 'undone':
      return tr('Undone.');
    case 'redone':
      return tr('Redone.');
    case 'resized':
      return describeLosses(event.jumpsLost, event.squaresLost);
    case 'square-opened':
      return event.inARow
        ? null
        : tr('Return goes on to the next square. Escape takes the typing back, and goes to the board.');
    case 'last-square-done':
      return tr('That was the last square.');
    case 'game-used':
      return event.message;
    case 'words-cleared':
      return tr('The words are cleared. Undo brings them back.');
    case 'generated':
      return event.covered === 0
        ? tr('Here is a new board. Undo brings the old one back.')
        : trn(
            'A new jump starts on {count} filled square, which is now never reached. Undo brings the old board back.',
            'New jumps start on {count} filled squares, which are now never reached. Undo brings the old board back.',
            event.covered,
          );
    case 'recovered':
      return tr('The changes are recovered. Undo takes them away again.');
    case 'not-made':
      return tr('The board is unchanged: {reason}.', { reason: event.reason });
    case 'tuned':
      return describeTuning(event.ends, event.jumps);
    case 'already-tuned':
      return tr('The board already has that length.');
    case 'changed-while-tuning':
      return tr('The board was edited meanwhile, so it is not tuned.');
    case 'saved':
      return tr('Saved as {name}.', { name: quote(event.name) });
  }
}

/** Lists the first few complaints, and marks that there are more. */
export function listFirst(complaints: readonly Complaint[], most: number): string {
  const listed = listComplaints(complaints.slice(0, most));
  return complaints.length > most ? `${listed} …` : listed;
}
