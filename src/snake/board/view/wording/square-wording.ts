import { tr } from '../../../../common/view/translate.ts';
import type { Action, Game } from '../../core/game.ts';

/** Says what an action does, in the few words that are written on its square. */
export function describeAction(action: Action): string {
  if (action.kind !== 'move') return action.kind === 'miss' ? tr('Miss a turn') : tr('Roll again');
  const count = Math.abs(action.by);
  return action.by > 0 ? tr('Go forward {count}', { count }) : tr('Go back {count}', { count });
}

/** Tells a screen reader what is on a square, but never the answer. A bare square has no description. */
export function describeSquare({ squares }: Game, square: number): string | undefined {
  const { text, picture, action } = squares.get(square) ?? {};
  const parts = [text, picture && tr('picture: {name}', { name: picture }), action && describeAction(action)];
  return parts.filter(Boolean).join(', ') || undefined;
}
