import { data, svgAddress } from './data.ts';

/** Makes an element. Strings among its children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Takes the mark of its mnemonic out of a label that the window uses too. */
export function plain(label: string): string {
  return label.replace('_', '');
}

/** Makes a button that is not a form's. */
export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', onclick }, plain(label));
}

/** Makes a small picture of a seat's pawn, to stand beside a name. */
export function token(seat: number): HTMLImageElement {
  return element('img', { className: 'token', alt: '', src: svgAddress(data.art.pawns[seat]) });
}
