import type Cairo from 'cairo';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { Artwork } from '../../../common/view/artwork.ts';
import type { Colour } from '../../../common/view/colour.ts';
import type { Box, Size } from '../../../common/view/geometry.ts';
import { type Lettering, paintText } from '../../../common/view/lettering.ts';
import { numberLocale } from '../../../common/view/locale.ts';
import { formatChance, formatNumber } from '../../../common/view/numbers.ts';
import { fill, paintAt, strokeBlunt, traceLine, traceRoundedBox } from '../../../common/view/shapes.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import type { LengthCurve } from '../../board/core/game-length.ts';
import { canPlot } from '../../board/core/game-length.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { PALETTES } from '../../board/view/looks/palette.ts';
import type { PlayedGames } from '../core/results.ts';
import { type Bin, binsOf, playedBins } from './histogram.ts';

/** The exact lengths of games, and perhaps those of played ones. */
export interface Plot extends LengthCurve {
  readonly played?: PlayedGames;
}

const SHEET: Size = { width: 1600, height: 1100 };
const SHEET_TEXT = 30;
const CARD_TEXT = 10;
const BAR_OPACITY = 0.6;
const MOST_BARS = 160;
/** The least room for a bar that stands apart from the next. */
const NARROWEST_BAR = 5;

/** A bar is as high as the mean chance of the lengths in it. */
function heightOf({ first, last, chance }: Bin): number {
  return chance / (last - first + 1);
}

/** Paints one bar of played games. */
function paintPlayedBar(cr: Cairo.Context, { x, y, width, height }: Box, palette: Palette): void {
  cr.rectangle(x, y, width, height);
  strokeBlunt(cr, palette.down, Math.min(5, width / 5));
}

/** Words a chance on the upright axis. */
function formatTick(chance: number): string {
  const notation = chance > 0 && chance < 1e-6 ? 'scientific' : 'standard';
  return chance.toLocaleString(numberLocale(), { style: 'percent', maximumSignificantDigits: 3, notation });
}

/** Paints one plot at any size. Every margin and line is measured in the size of its text. */
class PlotPainter {
  readonly #cr: Cairo.Context;
  readonly #area: Size;
  readonly #plot: Plot;
  readonly #palette: Palette;
  readonly #text: Lettering;
  readonly #bins: readonly Bin[];
  readonly #played: readonly Bin[];
  readonly #chanceTicks: readonly number[];
  readonly #x: ScaleLinear<number, number>;
  readonly #y: ScaleLinear<number, number>;

  /** Lays out a plot in which some game ends. */
  constructor(cr: Cairo.Context, area: Size, plot: Plot, palette: Palette, size: number) {
    this.#cr = cr;
    this.#area = area;
    this.#plot = plot;
    this.#palette = palette;
    this.#text = { size, colour: palette.ink };
    this.#bins = binsOf(plot.curve, MOST_BARS);
    this.#played = plot.played ? playedBins(plot.curve, plot.played, MOST_BARS) : [];
    const tickCount = Math.max(2, area.height / size / 6);
    this.#y = scaleLinear()
      .domain([0, Math.max(...[...this.#bins, ...this.#played].map(heightOf))])
      .range([area.height - 3.3 * size, 2.2 * size])
      .nice(tickCount);
    this.#chanceTicks = this.#y.ticks(tickCount);
    const widest = Math.max(...this.#chanceTicks.map((tick) => formatTick(tick).length));
    this.#x = scaleLinear([0, plot.curve.length], [(2.3 + 0.7 * widest) * size, area.width - 1.4 * size]);
  }

  /** Paints it all, from back to front. */
  paint(): void {
    this.#paintChanceAxis();
    this.#paintBars();
    this.#paintLengthAxis();
    this.#paintAverages();
    this.#paintPlayed();
  }

  /** Paints a straight line, whose width is a share of the text's size. */
  #line(ends: readonly [number, number, number, number], colour: Colour, width: number, opacity = 1): void {
    traceLine(this.#cr, [
      { x: ends[0], y: ends[1] },
      { x: ends[2], y: ends[3] },
    ]);
    strokeBlunt(this.#cr, colour, Math.max(1, width * this.#text.size), opacity);
  }

  /** Paints the upright axis, with a faint line across at each tick. */
  #paintChanceAxis(): void {
    const { size, colour } = this.#text;
    const [left, right] = this.#x.range();
    const [floor, top] = this.#y.range();
    for (const tick of this.#chanceTicks) {
      const y = this.#y(tick);
      this.#line([left, y, right, y], colour, 0.05, 0.18);
      paintText(this.#cr, formatTick(tick), { x: left - 0.4 * size, y }, { ...this.#text, align: 1 });
    }
    paintAt(this.#cr, { x: size, y: (floor + top) / 2 }, 1, -Math.PI / 2, () =>
      paintText(this.#cr, tr('Share of games'), { x: 0, y: 0 }, this.#titleStyle(this.#area.height)),
    );
  }

  /** Paints the level axis, with ticks at whole lengths. */
  #paintLengthAxis(): void {
    const { size, colour } = this.#text;
    const [left, right] = this.#x.range();
    const [floor] = this.#y.range();
    this.#line([left, floor, right, floor], colour, 0.08);
    const tickWidth = size * (2 + 0.7 * String(this.#plot.curve.length).length);
    for (const tick of this.#x.ticks((right - left) / tickWidth).filter(Number.isInteger)) {
      const x = this.#x(tick);
      this.#line([x, floor, x, floor + 0.35 * size], colour, 0.08);
      paintText(this.#cr, String(tick), { x, y: floor + 1.05 * size }, this.#text);
    }
    const title = (this.#plot.players ?? 1) > 1 ? tr('Rounds until the first win') : tr('Turns in a game');
    const at = { x: (left + right) / 2, y: floor + 2.4 * size };
    paintText(this.#cr, title, at, this.#titleStyle(right - left));
  }

  /** An axis's title is bold, and is kept within the `room` along the axis. */
  #titleStyle(room: number): Lettering {
    return { ...this.#text, bold: true, maxWidth: room - this.#text.size };
  }

  /** Paints the exact chances. Bars too narrow to tell apart run together. */
  #paintBars(): void {
    const [floor] = this.#y.range();
    const pitch = this.#x(this.#bins[0].last + 1) - this.#x(this.#bins[0].first);
    const gap = pitch < NARROWEST_BAR ? 0 : 0.16 * pitch;
    for (const bin of this.#bins) {
      const [left, right, top] = [this.#x(bin.first - 0.5), this.#x(bin.last + 0.5), this.#y(heightOf(bin))];
      this.#cr.rectangle(left + gap / 2, top, Math.max(1, right - left - gap), floor - top);
    }
    fill(this.#cr, this.#palette.pawns[0], BAR_OPACITY);
  }

  /** Paints the played games as outlined bars over the exact ones, each with its count if there is room. */
  #paintPlayed(): void {
    const { size } = this.#text;
    const [floor] = this.#y.range();
    for (const bin of this.#played.filter(({ chance }) => chance > 0)) {
      const [left, right, top] = [this.#x(bin.first - 0.5), this.#x(bin.last + 0.5), this.#y(heightOf(bin))];
      paintPlayedBar(this.#cr, { x: left, y: top, width: right - left, height: floor - top }, this.#palette);
      const count = String(Math.round(bin.chance * (this.#plot.played?.games ?? 0)));
      if (right - left > 0.7 * size * (count.length + 0.5))
        paintText(
          this.#cr,
          count,
          { x: (left + right) / 2, y: top - 0.65 * size },
          { ...this.#text, bold: true },
        );
    }
  }

  /** Marks the median with a full line and the mean with a dashed one, if they are on the axis. */
  #paintAverages(): void {
    const { size, colour } = this.#text;
    const { mean, median, curve } = this.#plot;
    const [floor, top] = this.#y.range();
    const marks = [
      { length: median, name: tr('Median'), dashes: [] },
      { length: mean, name: tr('Mean'), dashes: [0.4 * size, 0.3 * size] },
    ]
      .flatMap(({ length, name, dashes }) =>
        typeof length === 'number' && length < curve.length
          ? [{ x: this.#x(length), label: `${name} ${formatNumber(length, 1)}`, dashes }]
          : [],
      )
      .sort((a, b) => a.x - b.x);
    marks.forEach(({ x, label, dashes }, index) => {
      this.#cr.setDash(dashes, 0);
      this.#line([x, floor, x, top - 1.6 * size], colour, 0.11);
      this.#cr.setDash([], 0);
      // The two labels face away from each other, so they never meet.
      const toLeft = marks.length === 2 ? index === 0 : x > this.#area.width / 2;
      const maxWidth = (toLeft ? x : this.#area.width - x) - 0.6 * size;
      const at = { x: x + (toLeft ? -0.4 : 0.4) * size, y: top - 1.1 * size };
      paintText(this.#cr, label, at, { ...this.#text, bold: true, align: toLeft ? 1 : 0, maxWidth });
    });
  }
}

/** Paints a plot on a small card, which stays empty while there is nothing to draw. */
export function paintCurve(cr: Cairo.Context, area: Size, plot: Plot | null, palette: Palette): void {
  traceRoundedBox(cr, { x: 0, y: 0, ...area }, 6);
  fill(cr, palette.plain);
  if (plot && canPlot(plot)) new PlotPainter(cr, area, plot, palette, CARD_TEXT).paint();
}

/** Paints the key to both kinds of bar, in a row under a sheet's plot. */
function paintKey(cr: Cairo.Context, { games, counts }: PlayedGames, shown: number, palette: Palette): void {
  const [middle, y] = [SHEET.width / 2, SHEET.height - 100];
  const style = { size: SHEET_TEXT, colour: palette.ink };
  cr.rectangle(middle - 56, y - 16, 22, 32);
  fill(cr, palette.pawns[0], BAR_OPACITY);
  paintText(cr, tr('Exact chance'), { x: middle - 72, y }, { ...style, align: 1 });
  paintPlayedBar(cr, { x: middle + 34, y: y - 16, width: 22, height: 32 }, palette);
  const played = trn('{count} game played', '{count} games played', games);
  const longer = games - counts.slice(0, shown).reduce((sum, count) => sum + count, 0);
  const words = longer > 0 ? tr('{played}, {longer} too long to show', { played, longer }) : played;
  paintText(cr, words, { x: middle + 72, y }, { ...style, align: 0 });
}

/** Says how many games lie beyond the end of the axis. */
function describeRest({ curve }: Plot): string {
  const rest = 1 - curve.reduce((sum, chance) => sum + chance, 0);
  if (rest < 1e-9) return '';
  return tr('Not shown: the {share} of games that go on for longer.', {
    share: formatChance(rest < 0.1 ? Number(rest.toPrecision(2)) : rest),
  });
}

/** Makes a sheet for a wall or a file. The `caption` names the board and the rules. */
export function plotArtwork(plot: Plot, caption = ''): Artwork {
  const palette = PALETTES.light;
  const style = { size: SHEET_TEXT, colour: palette.ink, maxWidth: SHEET.width - 120 };
  const x = SHEET.width / 2;
  return {
    size: SHEET,
    landscape: true,
    paint: (cr) => {
      paintText(cr, tr('How long does a game take?'), { x, y: 66 }, { ...style, size: 58, bold: true });
      paintText(cr, caption, { x, y: 134 }, style);
      paintText(cr, describeRest(plot), { x, y: SHEET.height - 44 }, { ...style, size: 24 });
      if (!canPlot(plot)) return;
      const area = { width: SHEET.width - 80, height: SHEET.height - (plot.played ? 310 : 250) };
      paintAt(cr, { x: 40, y: 175 }, 1, 0, () =>
        new PlotPainter(cr, area, plot, palette, SHEET_TEXT).paint(),
      );
      if (plot.played) paintKey(cr, plot.played, plot.curve.length, palette);
    },
  };
}
