import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';

/** Sets the name that screen readers speak. */
export function named<Widget extends Gtk.Widget>(widget: Widget, name: string): Widget {
  widget.get_accessible().set_name(name);
  return widget;
}

/** Adds one of the theme's style classes. */
export function styled<Widget extends Gtk.Widget>(widget: Widget, styleClass: string): Widget {
  widget.get_style_context().add_class(styleClass);
  return widget;
}

/** Makes a button's picture from a symbolic icon of the theme. */
export function iconOf(name: string): Gtk.Image {
  return new Gtk.Image({ iconName: `${name}-symbolic`, iconSize: Gtk.IconSize.BUTTON });
}

/** Makes a label of plain text that wraps at about `width` characters. */
export function paragraph(label: string, width: number): Gtk.Label {
  return new Gtk.Label({ label, wrap: true, xalign: 0, maxWidthChars: width });
}

/** Makes a label that wraps without ever widening the panel. Without a least width, a window would make room for one letter a line. */
export function panelText(widthChars = 24): Gtk.Label {
  return new Gtk.Label({
    wrap: true,
    wrapMode: Pango.WrapMode.WORD_CHAR,
    xalign: 0,
    yalign: 0,
    widthChars,
    maxWidthChars: widthChars,
    hexpand: true,
  });
}

/** Stacks widgets from top to bottom. */
export function column(spacing: number, children: readonly Gtk.Widget[]): Gtk.Box {
  const box = row(spacing, children);
  box.orientation = Gtk.Orientation.VERTICAL;
  return box;
}

/** Sets a panel's main buttons side by side, equally wide, and tall enough for a finger. */
export function buttonRow(buttons: readonly Gtk.Button[]): Gtk.Box {
  for (const button of buttons) button.heightRequest = 44;
  return Object.assign(row(6, buttons), { homogeneous: true });
}

/** Sets widgets side by side, in reading order. */
export function row(spacing: number, children: readonly Gtk.Widget[]): Gtk.Box {
  const box = new Gtk.Box({ spacing });
  for (const child of children) box.add(child);
  return box;
}
