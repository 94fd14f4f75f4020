// What other rooms may use: the plot of game lengths.
export { paintCurve, plotArtwork } from './view/plot-art.ts';
export { describePlotRules } from './view/plot-wording.ts';
