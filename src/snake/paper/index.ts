// What other rooms may use: the dialogs that print a game and export its picture.

export { PictureExport } from './ui/picture-export.ts';
export { PrintDialog } from './ui/print-dialog.ts';
