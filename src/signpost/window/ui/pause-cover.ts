import Gtk from 'gi://Gtk?version=3.0';
import { column, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { BoardArea } from '../../play/ui/board-area.ts';
import type { PlayController } from './play-controller.ts';

/** Builds the cover, hidden, with the button that ends the pause. */
function buildCover(resume: Gtk.Button): Gtk.Box {
  const sign = new Gtk.Image({ iconName: 'media-playback-pause-symbolic', pixelSize: 96 });
  const card = column(12, [
    styled(sign, 'dim-label'),
    styled(new Gtk.Label({ label: tr('Paused') }), 'headline'),
    styled(
      Object.assign(resume, { heightRequest: 44, widthRequest: 180, marginTop: 12 }),
      'suggested-action',
    ),
  ]);
  Object.assign(card, { expand: true, halign: Gtk.Align.CENTER, valign: Gtk.Align.CENTER });
  card.show_all();
  return Object.assign(styled(column(0, [card]), 'cover'), { margin: 16 });
}

/** Puts a cover in the board's place while the game is paused. The board is hidden, so screen readers lose it too. */
export function coverWhilePaused(controller: PlayController, area: BoardArea, place: Gtk.Box): void {
  let parts: { readonly cover: Gtk.Box; readonly resume: Gtk.Button } | undefined;
  /** Builds the cover for the first pause. */
  const build = (): NonNullable<typeof parts> => {
    const resume = new Gtk.Button({ label: tr('Resume') });
    resume.connect('clicked', () => controller.play.paused && controller.send({ kind: 'toggle-pause' }));
    const cover = buildCover(resume);
    place.add(cover);
    return { cover, resume };
  };
  controller.listen(() => {
    const { paused } = controller.play;
    if (paused === (parts?.cover.visible ?? false)) return;
    parts ??= build();
    parts.cover.visible = paused;
    area.widget.visible = !paused;
    (paused ? parts.resume : area.canvas).grab_focus();
  });
}
