import { tr } from '../../../common/view/translate.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import {
  describeChoice,
  describeCuts,
  describeLink,
  describeLinkFault,
  describeUnsolvable,
} from '../../puzzle/view/play-wording.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import { namesOf } from '../../puzzle/view/wording.ts';
import type { PlayEvent, PositionEvent } from '../core/events.ts';

/** Says what brought a new position. */
function describeChange(event: PositionEvent, grid: Grid): string {
  switch (event.kind) {
    case 'started':
      return tr(
        'Make one chain from 1 to the star. Each arrow points towards the next number, which may be near or far.',
      );
    case 'linked':
      return describeLink(grid, event.link);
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

/** Puts an event into words, given the scene after it. Null leaves the last message standing. */
export function describeEvent(event: PlayEvent, { puzzle, clashes }: Scene): string | null {
  switch (event.kind) {
    case 'stepped':
    case 'pointed':
    case 'aimed':
    case 'thinking':
    case 'solved':
      return null;
    case 'chosen':
      return describeChoice(event.choice);
    case 'cuts-offered':
      return event.cuts.length > 0 ? describeCuts(puzzle, event.cuts) : describeChoice(event.choice);
    case 'choice-cleared':
      return tr('Choice cleared.');
    case 'unchanged':
      return tr('Nothing changed.');
    case 'nothing-to-pencil':
      return tr('To rule a link out, pick one of its squares, then mark the other.');
    case 'refused':
      return describeLinkFault(event.fault);
    case 'hinted':
    case 'explained':
    case 'page-turned':
    case 'checked':
    case 'advice-closed':
      // Advice has a card of its own.
      return '';
    case 'unsolvable':
      return describeUnsolvable(puzzle);
    default:
      return describeChange(event, puzzle) + (clashes.size > 0 ? ` ${tr('Some numbers clash.')}` : '');
  }
}
