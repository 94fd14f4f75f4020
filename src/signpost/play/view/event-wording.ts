import { tr } from '../../../common/view/translate.ts';
import { linkWith } from '../../puzzle/core/choice.ts';
import { findClashes, formatLabel, labelsOf } from '../../puzzle/core/labels.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import { describeChoice, describeCuts, describeLinkFault } from '../../puzzle/view/play-wording.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import { namesOf } from '../../puzzle/view/wording.ts';
import type { OfferEvent, PlayEvent, PositionEvent } from '../core/events.ts';

/** Words for the side panel. */
export interface Message {
  readonly text: string;
  /** What screen readers hear, if that differs. */
  readonly spoken?: string;
  /** Whether the text names a square by its row and column. */
  readonly namesSquare?: boolean;
}

/** Says what brought a new position. */
function describeChange(event: PositionEvent, grid: Puzzle): string {
  switch (event.kind) {
    case 'started':
      return tr(
        'Make one chain from 1 to the star. Each arrow points towards the next number, which may be near or far.',
      );
    case 'linked':
      return tr('Linked {from} to {to}.', namesOf(grid, event.link));
    case 'unlinked':
      return tr('Unlinked.');
    case 'restarted':
      return tr('Restarted. Undo brings your links back.');
    case 'revealed':
      return tr('This is the solution. Undo brings your links back.');
    case 'undone':
      return tr('Undone.');
    case 'redone':
      return tr('Redone.');
    case 'ruled-out':
      return tr('Ruled out the link from {from} to {to}.', namesOf(grid, event.link));
    case 'mark-erased':
      return tr('Erased the mark on the link from {from} to {to}.', namesOf(grid, event.link));
    case 'checkpoint-set':
      return tr('Checkpoint set. Try some links, then keep them or go back.');
    case 'checkpoint-kept':
      return tr('Kept the links that you tried.');
    case 'went-back':
      return tr('Back at the checkpoint. Undo brings back what you tried.');
  }
}

/** Reports a new position, and any clash in it. A link is shown by its labels, or the board's rulers would blink. */
function reportChange(event: PositionEvent, { puzzle, labels, clashes }: Scene): Message {
  const clash = clashes.size > 0 ? ` ${tr('Some numbers clash.')}` : '';
  const text = describeChange(event, puzzle) + clash;
  if (event.kind !== 'linked') return { text, namesSquare: 'link' in event };
  const [from, to] = [event.link.from, event.link.to].map((square) => formatLabel(labels[square]));
  return { text: tr('Linked {from} to {to}.', { from, to }) + clash, spoken: text };
}

/** Says what a link to the cursor's square would give, and how to make it if Return would not. */
function reportOffer({ choice, cursor, preview, cuts }: OfferEvent, { puzzle, position }: Scene): Message {
  const link = linkWith(choice, cursor);
  if (!preview || position.next[link.from] === link.to) return { text: describeChoice(choice) };
  const labels = labelsOf(preview);
  const [from, to] = [link.from, link.to].map((square) => formatLabel(labels[square]));
  const parts = [tr('This would link {from} to {to}.', { from, to })];
  if (findClashes(preview, labels).size > 0) parts.push(tr('Some numbers would clash.'));
  if (!choice.possible.includes(cursor)) parts.push(describeCuts(puzzle, cuts));
  return { text: parts.join(' '), namesSquare: cuts.length > 0 };
}

/** Puts an event into words, given the scene after it. Null leaves the last message standing. */
export function describeEvent(event: PlayEvent, scene: Scene): Message | null {
  switch (event.kind) {
    case 'stepped':
    case 'pointed':
    case 'aimed':
    case 'thinking':
    case 'solved':
      return null;
    case 'chosen':
      return { text: describeChoice(event.choice) };
    case 'offered':
      return reportOffer(event, scene);
    case 'paused':
      return { text: '', spoken: tr('Paused. The clock is stopped.') };
    case 'resumed':
      return { text: tr('The game goes on.') };
    case 'choice-cleared':
      return { text: tr('Choice cleared.') };
    case 'unchanged':
      return { text: tr('Nothing changed.') };
    case 'nothing-to-pencil':
      return { text: tr('To rule a link out, pick one of its squares, then mark the other.') };
    case 'refused':
      return { text: describeLinkFault(event.fault) };
    case 'hinted':
    case 'explained':
    case 'page-turned':
    case 'checked':
    case 'unsolvable':
    case 'advice-closed':
      // Advice has a card of its own.
      return { text: '' };
    default:
      return reportChange(event, scene);
  }
}
