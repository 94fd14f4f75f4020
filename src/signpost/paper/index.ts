// What other rooms may use: the Print dialog.
export { PrintDialog } from './ui/print-dialog.ts';
