// What other rooms may use: the plot of game lengths.

export { ResultsDialog } from './ui/results-dialog.ts';
export { paintCurve, plotArtwork } from './view/plot-art.ts';
export { describePlotRules } from './view/plot-wording.ts';
