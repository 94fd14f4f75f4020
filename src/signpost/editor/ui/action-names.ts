import type { Actions } from '../../../common/ui/actions.ts';
import type { Level } from '../../puzzle/core/levels.ts';

export type ActionName =
  | ('copyWay' | 'drawWay' | 'give' | 'lock' | 'erase' | 'undo' | 'redo')
  | ('complete' | 'makeUnique' | 'setLevel' | Level)
  | ('play' | 'print' | 'copyId' | 'copyLink' | 'copyGrid' | 'paste')
  | ('new' | 'open' | 'save' | 'saveAs' | 'recover' | 'discardDraft')
  | ('reveal' | 'zoomIn' | 'zoomOut' | 'fit' | 'menu' | 'shortcuts' | 'about' | 'quit');

export type EditorActions = Actions<ActionName>;
