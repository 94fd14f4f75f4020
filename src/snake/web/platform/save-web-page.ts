import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Gettext from 'gettext';
import { decodeText } from '../../../common/core/text.ts';
import { drawSvg } from '../../../common/platform/export-artwork.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import { cssColour } from '../../../common/view/colour.ts';
import { TEXT_DOMAIN, tr } from '../../../common/view/translate.ts';
import type { Game } from '../../board/core/game.ts';
import { formatGame } from '../../board/core/game-file.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { compactSvg, formatPage } from '../view/document.ts';
import { boardArt, dieArt, pawnArt, stageOf } from '../view/page-art.ts';
import type { PageData } from '../view/page-data.ts';

/** The message under which a translation files its header. */
const HEADER = '';

/** Between them, these counts take every plural form of a language. */
const SAMPLE_COUNTS = [0, 1, 2, 3, 5, 11, 100];

/** Reads a part of the page that the build has put beside the programs' code. */
function readPart(name: string): string {
  const path = `/games/snakesignpost/page/${name}`;
  return decodeText(Gio.resources_lookup_data(path, Gio.ResourceLookupFlags.NONE).toArray());
}

/** Translates the messages that the page's script uses, in each of their forms. */
function translateMessages(language: string): PageData['messages'] {
  const plurals = new Intl.PluralRules(language);
  const messages: [string, string?][] = JSON.parse(readPart('messages.json'));
  return Object.fromEntries(
    messages.map(([text, plural]) => {
      const forms = plural
        ? SAMPLE_COUNTS.map((count) => [
            plurals.select(count),
            Gettext.dngettext(TEXT_DOMAIN, text, plural, count),
          ])
        : [['other', Gettext.dgettext(TEXT_DOMAIN, text)]];
      return [text, Object.fromEntries(forms)];
    }),
  );
}

/** Writes a legal game as one web page in the present language. Returns null, or the reason why it could not. */
export function saveWebPage(file: Gio.File, game: Game, look: Look): string | null {
  const [stage, palette] = [stageOf(game), paletteOf(look, 'light')];
  const artworks = [
    boardArt(game, stage, palette),
    ...palette.pawns.map((_, pawn) => pawnArt(pawn, palette)),
    ...Array.from({ length: Math.max(...game.rules.dice) + 1 }, (_, face) => dieArt(face)),
  ];
  const svgs: string[] = [];
  for (const artwork of artworks) {
    const svg = drawSvg(artwork);
    if (!svg.ok) return svg.error;
    svgs.push(compactSvg(decodeText(svg.value)));
  }
  const [board, ...icons] = svgs;
  const language = /^Language: ([a-z]+)/m.exec(Gettext.dgettext(TEXT_DOMAIN, HEADER))?.[1] ?? 'en';
  const { squares, pictures, ...rest } = game;
  const title = game.title || tr('Snakes and Ladders');
  const data: PageData = {
    key: `${GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, formatGame(game), -1)}`,
    game: { ...rest, title },
    squares: [...squares],
    pictures: [...pictures].filter(([name]) => [...squares.values()].some(({ picture }) => picture === name)),
    stage,
    art: { board, pawns: icons.splice(0, palette.pawns.length), dice: icons },
    colours: palette.pawns.map(cssColour),
    messages: translateMessages(language),
  };
  return writeFile(
    file,
    formatPage({ language, title, data, style: readPart('style.css'), script: readPart('main.js') }),
  );
}
