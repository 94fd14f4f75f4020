import GLib from 'gi://GLib';
import { tr } from '../../../common/view/translate.ts';
import type { PageData } from './page-data.ts';

/** The parts of a web page. The script and the style are the same for every game. */
export interface PageParts {
  readonly language: string;
  readonly title: string;
  readonly style: string;
  readonly script: string;
  readonly data: PageData;
}

/** Names a script or a style by its hash, as a content security policy does. */
function allow(code: string): string {
  const hex = GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, code, -1) ?? '';
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return `'sha256-${GLib.base64_encode(bytes)}'`;
}

/** Shortens Cairo's SVG: it writes six decimals where four digits show, and double quotes, which JSON must escape. */
export function compactSvg(svg: string): string {
  return svg
    .replace(/(?<= d=")[^"]*|rgb\([^)]*\)/g, (numbers) =>
      numbers.replace(
        /\d+\.\d+/g,
        (number) => `${Number(Number(number).toPrecision(number.indexOf('.') > 3 ? 5 : 4))}`,
      ),
    )
    .replaceAll('"', "'")
    .replaceAll('\n', ' ');
}

/** Writes the whole page. Its policy lets nothing load, and no script run but its own. */
export function formatPage({ language, title, style, script, data }: PageParts): string {
  const policy = `default-src 'none'; img-src data:; style-src ${allow(style)}; script-src ${allow(script)}; base-uri 'none'; form-action 'none'`;
  // Inside a script element, only `</` and `<!` can end it or change how it is read.
  const json = JSON.stringify(data).replace(/<(?=[/!])/g, '\\u003c');
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${GLib.markup_escape_text(title, -1)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<body>
<noscript>${GLib.markup_escape_text(tr('Open this file in a web browser, with JavaScript on.'), -1)}</noscript>
<script type="application/json" id="data">${json}</script>
<script>${script}</script>
</html>
`;
}
