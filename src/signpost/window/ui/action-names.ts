import type { Actions } from '../../../common/ui/actions.ts';
import type { Switch } from '../platform/window-settings.ts';

export type ActionName =
  | ('undo' | 'redo' | 'restart' | 'hint' | 'check' | 'solve' | 'pause')
  | ('pencil' | 'checkpoint' | 'keep' | 'goBack')
  | ('new' | 'make' | 'open' | 'save' | 'print' | 'booklet' | 'showCode')
  | ('copyId' | 'copyLink' | 'copyGrid' | 'paste')
  | ('today' | 'calendar' | 'records' | 'copyResult')
  | (Switch | 'zoomIn' | 'zoomOut' | 'fit' | 'fullScreen')
  | ('menu' | 'learn' | 'help' | 'shortcuts' | 'about' | 'quit');

export type PuzzleActions = Actions<ActionName>;
