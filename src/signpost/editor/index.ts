// What other rooms may use: the editor's window.
export { openEditor } from './ui/editor-window.ts';
