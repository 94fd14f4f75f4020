import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { Background } from '../../../common/platform/background.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { addToNotice } from '../../../common/ui/dialogs.ts';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { plainGame } from '../../board/core/game.ts';
import type { Player } from '../../board/core/match.ts';
import { chainOf } from '../../board/core/odds/chain.ts';
import { shareSlowerThan } from '../../board/core/odds/distribution.ts';
import type { GameKeys } from '../../board/ui/game-keys.ts';
import { styleDialog } from '../../board/ui/table-style.ts';
import { addBanner, ignoreLeftoverKeys } from '../../board/ui/win-parts.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { paintDie } from '../../board/view/play/die-art.ts';
import { LEGEND_PICTURE, paintLadderSample, paintSnakeSample } from '../../board/view/play/legend.ts';
import { describeRank } from '../../board/view/wording/odds-wording.ts';
import { describeMoveCount } from '../../board/view/wording/wording.ts';
import { isNewBest, type Standing } from '../core/best-games.ts';
import { describeLadders, describeSnakes, describeStanding, describeWin } from '../view/win-wording.ts';

/** A won game, and how to draw it. */
export interface Win {
  readonly player: Player;
  readonly standing: Standing;
  readonly look: () => Look;
}

/** Makes a picture with a figure under it. */
function buildFigure(
  text: string,
  look: () => Look,
  paint: (cr: Cairo.Context, palette: Palette) => void,
): Gtk.Box {
  const picture = buildCanvas(LEGEND_PICTURE, (cr, { theme }) => paint(cr, paletteOf(look(), theme)));
  return column(4, [named(picture, text), styled(new Gtk.Label({ label: text }), 'term')]);
}

/** Sets out the moves, the ladders and snakes met, and the best game. */
function buildSummary({ player: { pawn, tally }, standing, look }: Win): Gtk.Box {
  const figures = row(12, [
    buildFigure(describeMoveCount(pawn.moves), look, (cr) =>
      paintDie(cr, LEGEND_PICTURE, pawn.route?.roll ?? null, 0.15),
    ),
    buildFigure(describeLadders(tally), look, paintLadderSample),
    buildFigure(describeSnakes(tally), look, paintSnakeSample),
  ]);
  figures.halign = Gtk.Align.CENTER;
  const best = new Gtk.Label({
    label: describeStanding(standing),
    wrap: true,
    maxWidthChars: 40,
    justify: Gtk.Justification.CENTER,
  });
  return column(12, [figures, isNewBest(standing) ? styled(best, 'triumph') : best]);
}

/**
 * Builds the dialog for the win. Any answer closes the game, so keys left over from play are ignored. It is not
 * modal, so that Quit goes on working.
 */
export function buildWinDialog(parent: Gtk.Window, keys: GameKeys, win: Win): Gtk.MessageDialog {
  const { pawn, tally } = win.player;
  const dialog = new Gtk.MessageDialog({
    title: parent.title,
    transientFor: parent,
    destroyWithParent: true,
    messageType: Gtk.MessageType.INFO,
    text: tr('You win!'),
    secondaryText: describeWin(pawn),
  });
  addBanner(dialog, win.look, () => 0);
  addToNotice(dialog, buildSummary(win));
  dialog.add_button(tr('_OK'), Gtk.ResponseType.OK);
  dialog.set_default_response(Gtk.ResponseType.OK);
  styleDialog(dialog, win.look, Gtk.ResponseType.OK);
  dialog.connect('response', () => parent.destroy());
  if (!tally.cheated) {
    const ranker = new Background();
    dialog.connect('destroy', () => ranker.cancel());
    ranker.run(shareSlowerThan(chainOf(plainGame(pawn.board)), pawn.moves), (slower) => {
      dialog.secondaryText = `${describeWin(pawn)} ${describeRank(slower)}`;
    });
  }
  ignoreLeftoverKeys(dialog, keys);
  return dialog;
}
