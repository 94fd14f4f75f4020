import { success } from '../../../common/core/result.ts';
import { formatFamily, parseFamily } from '../../family/core/save.ts';
import type { Family } from '../../family/core/state.ts';
import type { Shelf } from '../../family/core/table.ts';
import { data, game } from './data.ts';

const NAME = `snake-game-${data.key}`;
/** A page holds one game, so every save means that one. */
const shelf: Shelf = { keyOf: () => data.key, find: () => success(game), withWords: () => game };

/** Uses the browser's storage. A sandboxed frame or a full disk refuses, and the game then goes on unsaved. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | null {
  try {
    return use(localStorage);
  } catch (error) {
    if (error instanceof DOMException) return null;
    throw error;
  }
}

/** Keeps a game for the next time that the page is opened. */
export function save(family: Family): void {
  withStorage((storage) => storage.setItem(NAME, formatFamily(family, shelf)));
}

/** Reads the game that was kept, if there is one. */
export function resume(): Family | null {
  const saved = parseFamily(withStorage((storage) => storage.getItem(NAME)) ?? '', shelf);
  return saved.ok ? saved.value : null;
}
