import Gtk from 'gi://Gtk?version=3.0';
import { once } from '../../../common/ui/dialogs.ts';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { styled } from '../../../common/ui/widgets.ts';
import type { DayState } from '../core/standing.ts';

const STYLE_SHEET = `
  .day { border: 2px solid transparent; border-radius: 10px; background: alpha(@theme_fg_color, 0.09); }
  .day.to-come { background: none; }
  .day.begun { background: alpha(#f5a623, 0.3); border: 2px dashed #c07f10; }
  .day.solved { background: #1b7a4b; }
  .day.solved label, .day.solved image { color: white; }
  .day.today { border-color: #4a98f0; font-weight: bold; }
  .day.today.solved { box-shadow: inset 0 0 0 2px @theme_base_color; }
  button.day { padding: 0; min-width: 3.6em; min-height: 2.9em; box-shadow: none; text-shadow: none; -gtk-icon-shadow: none;
    outline: 2px solid @theme_fg_color; outline-offset: 0; -gtk-outline-radius: 12px; transition: none; }
  button.day:hover { background-image: image(alpha(@theme_fg_color, 0.12)); }
  box.day { min-width: 1.5em; min-height: 1.5em; border-radius: 1em; }
  box.day.to-come { border-color: alpha(@theme_fg_color, 0.12); }
  .day-caption { font-size: 85%; }
`;
const addStyle = once(() => {
  addStyleSheet(STYLE_SHEET);
  return true;
});
const ICONS: Partial<Record<DayState, string>> = {
  solved: 'object-select-symbolic',
  begun: 'content-loading-symbolic',
};

/** Shows on a widget how a day stands: a tick if solved, dots if begun and a ring for today, so never by colour alone. */
export class DayMark {
  readonly icon = new Gtk.Image({ iconSize: Gtk.IconSize.BUTTON, noShowAll: true });
  readonly #style: Gtk.StyleContext;

  /** Dresses a widget as a day. The caller puts the icon into it. */
  constructor(widget: Gtk.Widget) {
    addStyle();
    this.#style = styled(widget, 'day').get_style_context();
  }

  /** Replaces the mark. */
  show(state: DayState, isToday: boolean): void {
    for (const name of ['solved', 'begun', 'open', 'to-come', 'today']) this.#style.remove_class(name);
    this.#style.add_class(state);
    if (isToday) this.#style.add_class('today');
    const iconName = ICONS[state];
    if (iconName) this.icon.iconName = iconName;
    this.icon.visible = iconName !== undefined;
  }
}

/** A small round day, with no date on it. */
export class DayDisc {
  readonly widget = new Gtk.Box({ halign: Gtk.Align.CENTER, valign: Gtk.Align.CENTER });
  readonly mark = new DayMark(this.widget);

  /** Builds a disc with no mark. */
  constructor() {
    this.widget.set_center_widget(this.mark.icon);
  }
}
