import type { Game } from '../../board/core/game.ts';
import type { PageData } from '../view/page-data.ts';

export const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

export const game: Game = { ...data.game, squares: new Map(data.squares), pictures: new Map(data.pictures) };

/** Turns one of the painter's SVG documents into the address of an image. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
