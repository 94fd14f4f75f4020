import type Gtk from 'gi://Gtk?version=3.0';
import { themeOf } from '../../../common/ui/canvas.ts';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { styled } from '../../../common/ui/widgets.ts';
import { cssColour, mix, WHITE } from '../../../common/view/colour.ts';
import type { Palette } from '../view/looks/colours.ts';
import { type Look, paletteOf } from '../view/looks/palette.ts';

/** The style classes whose sheets GTK has been given. */
const installed = new Set<string>();

/** Writes a palette's rules. The text colour goes on labels alone, since canvases tell the theme from the one they inherit. */
function styleSheet(name: string, { table, panel, panelInk, frame, inlay }: Palette): string {
  const card = `.${name} .side-panel`;
  return `
    .${name} { background: ${cssColour(table)}; }
    ${card} { background: ${cssColour(panel)}; border: 5px solid ${cssColour(frame)}; box-shadow: inset 0 0 0 2px ${cssColour(inlay)}; }
    ${card} label, ${card} arrow, ${card} button image, ${card} text { color: ${cssColour(panelInk)}; text-shadow: none; }
    ${card} .tray { background: linear-gradient(${cssColour(mix(frame, WHITE, 0.2))}, ${cssColour(frame)});
      border: 1px solid ${cssColour(inlay)}; }
    ${card} .tray label { color: white; }
    ${card} text { background: ${cssColour(mix(panel, table, 0.5))}; }
    ${card} .key { background: ${cssColour(mix(panel, panelInk, 0.08))}; border-color: ${cssColour(mix(panel, panelInk, 0.4))}; }
    messagedialog${card} button { margin: 0 4px; border: 2px solid ${cssColour(mix(panel, panelInk, 0.4))}; }
    messagedialog${card} treeview header button { margin: 0; border-width: 0 1px 1px 0; border-radius: 0; }
    ${card} button { background: ${cssColour(mix(panel, panelInk, 0.08))}; border-color: ${cssColour(mix(panel, panelInk, 0.4))};
      border-radius: 9px; box-shadow: none; outline-color: ${cssColour(panelInk)}; }
    ${card} button:hover { background: ${cssColour(mix(panel, panelInk, 0.16))}; }
    ${card} button.suggested-action { background: ${cssColour(frame)}; border: 2px solid ${cssColour(inlay)}; outline-color: white; }
    ${card} button.suggested-action:hover { background: ${cssColour(mix(frame, WHITE, 0.12))}; }
    ${card} button.suggested-action label { color: white; font-weight: bold; }
    ${card} button:active { box-shadow: inset 0 2px 4px alpha(black, 0.4); }
    ${card} button:disabled { opacity: 0.5; }
  `;
}

/** Colours a window's content, and the `side-panel` in it, to match the board. High contrast keeps the theme's own colours. */
export class TableStyle {
  readonly #content: Gtk.Widget;
  #look: Look;
  #styleClass = '';

  /** Styles a widget that is already in its window, now and whenever the theme changes. */
  constructor(content: Gtk.Widget, look: Look) {
    this.#content = content;
    this.#look = look;
    content.connect('style-updated', () => this.setLook(this.#look));
    this.setLook(look);
  }

  /** Changes to a look's colours. */
  setLook(look: Look): void {
    this.#look = look;
    const theme = themeOf(this.#content);
    const name = `${look}-${theme}`;
    if (name === this.#styleClass) return;
    if (!installed.has(name) && !theme.startsWith('contrast'))
      addStyleSheet(styleSheet(name, paletteOf(look, theme)));
    installed.add(name);
    const context = this.#content.get_style_context();
    context.remove_class(this.#styleClass);
    this.#styleClass = name;
    context.add_class(name);
  }
}

/** Dresses a message box like the panel beside the board, with its main button in the frame's colour. */
export function styleDialog(dialog: Gtk.MessageDialog, look: () => Look, mainResponse: number): void {
  const style = new TableStyle(dialog.get_toplevel(), look());
  const content = Object.assign(styled(dialog.get_content_area(), 'side-panel'), { margin: 5, spacing: 10 });
  const button = dialog.get_widget_for_response(mainResponse);
  if (button) styled(button, 'suggested-action');
  dialog.connect('show', () => style.setLook(look()));
  for (const child of content.get_children()) child.marginStart = child.marginEnd = 4;
}
