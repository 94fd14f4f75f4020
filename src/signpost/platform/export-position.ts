import { exportArtwork, type PictureFile } from '../../common/platform/export-artwork.ts';
import type { History } from '../core/history.ts';
import { puzzleArtwork } from '../view/puzzle-art.ts';
import { sceneOf } from '../view/scene.ts';

/** Writes a picture of a game's present position, and gives the reason if it could not. */
export function exportPosition({ puzzle, position }: History, output: PictureFile): string | null {
  return exportArtwork(puzzleArtwork(sceneOf(puzzle, position)), output);
}
