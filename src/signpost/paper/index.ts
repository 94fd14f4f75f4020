// What other rooms may use: the dialogs that put puzzles on paper, and on a phone.
export { BookletDialog } from './ui/booklet-dialog.ts';
export { CodeDialog } from './ui/code-dialog.ts';
export { PrintDialog } from './ui/print-dialog.ts';
