import type Cairo from 'cairo';
import { clipTo } from '../../../../common/view/shapes.ts';
import type { Game } from '../../core/game.ts';
import { type Match, shownPlayer } from '../../core/match.ts';
import { paintJump } from '../jumps/jump-art.ts';
import type { Grid, Layout } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import type { BoardPicture } from '../squares/board-picture.ts';
import type { Lens } from '../squares/lens-art.ts';
import { catchAt, cheerAt, HOP_MS, motionTime } from './motion.ts';
import { type DrawnPawn, pawnsAt } from './pawns.ts';
import { paintPawns } from './scene.ts';

export type Effects = typeof import('./effects.ts');

/** What a game for several adds to the picture. */
export interface FamilyExtras {
  /** The game as it is drawn, which may be without its words. */
  readonly game: Game;
  /** Paints its words, pictures and actions. The solitaire game has none, and so never loads their painter. */
  readonly paintContents: (cr: Cairo.Context, picture: BoardPicture, palette: Palette) => void;
  /** Each seat's pawn. */
  readonly pawns: readonly number[];
  /** The square to hop on next, while a roll is counted out by hand. The magnifier shows it, and footprints stay. */
  readonly nextSquare?: number;
  /** Moves a pawn that is off its way: one that is dragged, or sent home. */
  readonly place: (pawn: DrawnPawn) => DrawnPawn;
  /** Paints over the pawns. */
  readonly paintSigns: (cr: Cairo.Context, stage: Stage) => void;
  /** Paints on a grid's squares, under the pawns. */
  readonly paintMarks: (cr: Cairo.Context, grid: Grid, palette: Palette) => void;
  /** Says where everyone stands. */
  readonly description: string;
}

/** A match at one instant of its showing. Times are in milliseconds, and infinite once their motion is over. */
export interface Moment {
  readonly match: Match;
  /** The time into the last move. */
  readonly elapsed: number;
  /** The time into the celebration; null before it. */
  readonly celebrated: number | null;
  /** The square under the cursor, if it shows. */
  readonly cursor: number | null;
  readonly extras?: FamilyExtras;
}

/** Where and how a moment is painted. The effects are null until they have loaded. */
export interface Stage {
  readonly layout: Layout;
  readonly lens: Lens | null;
  readonly palette: Palette;
  readonly effects: Effects | null;
}

/** Paints what lies on the board's squares, under the pawns. */
function paintMarks(cr: Cairo.Context, moment: Moment, { layout, palette, effects }: Stage): void {
  const { grid } = layout;
  const { match, elapsed, cursor, extras } = moment;
  const { pawn } = shownPlayer(match);
  const picture = { board: pawn.board, grid };
  extras?.paintMarks(cr, grid, palette);
  effects?.paintCounts(
    cr,
    grid,
    pawn,
    extras?.nextSquare !== undefined ? Math.min(elapsed, motionTime(pawn) + HOP_MS) : elapsed,
    palette,
  );
  const caught = catchAt(pawn, elapsed);
  if (caught) paintJump(cr, picture, caught.jump, palette, { lifted: true, reaction: caught.reaction });
  if (cursor !== null) effects?.paintCursor(cr, picture, cursor, palette);
}

/** Paints all that changes, over the still pictures of the board and the magnifier. */
export function paintOverlay(cr: Cairo.Context, moment: Moment, stage: Stage): void {
  const { match, elapsed, celebrated, cursor } = moment;
  const { layout, lens, palette, effects } = stage;
  const { grid } = layout;
  paintMarks(cr, moment, stage);
  if (lens) {
    cr.save();
    clipTo(cr, lens.glass);
    moment.extras?.paintMarks(cr, lens.grid, palette);
    if (cursor !== null) effects?.outlineSquare(cr, lens.grid, cursor, 2, palette);
    cr.restore();
  }
  const pawns = pawnsAt(match, elapsed).map((pawn) => ({
    ...(moment.extras?.place(pawn) ?? pawn),
    pawn: moment.extras?.pawns[pawn.seat],
  }));
  if (celebrated !== null) {
    effects?.paintGlory(cr, grid, celebrated, palette);
    pawns[match.shown] = { ...pawns[match.shown], lift: cheerAt(celebrated) };
  }
  paintPawns(cr, pawns, match.shown, layout, lens, palette);
  moment.extras?.paintSigns(cr, stage);
  if (cursor !== null) effects?.paintCursorLabel(cr, { board: match.setup.game, grid }, cursor, palette);
  if (celebrated !== null) effects?.paintConfetti(cr, grid, celebrated, palette);
}
