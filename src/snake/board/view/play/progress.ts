import { tr } from '../../../../common/view/translate.ts';
import type { Pawn } from '../../core/pawn.ts';
import type { Cue } from './cues.ts';

/** As much of a move as the player has seen. */
export interface Progress {
  readonly square: number;
  /** The squares hopped so far. */
  readonly counted: number;
  /** What is happening; empty once the pawn has arrived, and the result can be told. */
  readonly commentary: string;
}

/** Tells a game's last move as far as a cue, and gives nothing later away. */
export function progressAt({ route, square }: Pawn, cue: Cue): Progress {
  if (!route) return { square, counted: 0, commentary: '' };
  const { roll, from, steps, landing } = route;
  const landed = { square: landing, counted: steps.length };
  switch (cue.kind) {
    case 'die':
      return { square: from, counted: 0, commentary: tr('Rolled {roll}…', { roll }) };
    case 'step':
      return { square: cue.square, counted: cue.count, commentary: tr('Rolled {roll}…', { roll }) };
    case 'ladder':
      return { ...landed, commentary: tr('A ladder! Up you go…') };
    case 'snake':
      return { ...landed, commentary: tr('Oh no, a snake! Down you slide…') };
    case 'forward':
      return { ...landed, commentary: tr('Forward to {square}!', { square }) };
    case 'back':
      return { ...landed, commentary: tr('Back to {square}.', { square }) };
    case 'arrived':
      return { ...landed, square, commentary: '' };
  }
}
