import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { finish } from '../../../../src/common/core/task.ts';
import { allJumps } from '../../../../src/snake/board/core/game.ts';
import { wholeMinutesOf } from '../../../../src/snake/board/core/minutes.ts';
import { groupFiguresOf } from '../../../../src/snake/board/core/odds/group.ts';
import { findWarnings } from '../../../../src/snake/board/core/odds/warnings.ts';
import { loadGame } from '../../../../src/snake/board/platform/load-game.ts';
import { readPicture } from '../../../../src/snake/board/platform/pictures.ts';
import { listReadyGames, READY_PLAYERS } from '../../../../src/snake/board/view/wording/ready-wording.ts';

/** Reads a ready-made game, and throws its faults if it is not legal. */
function load(name, folder = 'data/games') {
  const game = loadGame(Gio.File.new_for_path(`${folder}/${name}.snakegame`));
  if (!game.ok) throw new Error(JSON.stringify(game.error));
  return game.value;
}

/** Keeps all of a game but its wording. */
function wordless(game) {
  const squares = [...game.squares].map(([square, parts]) => [
    square,
    { ...parts, text: 'text' in parts, picture: game.pictures.get(parts.picture) },
  ]);
  return { ...game, title: '', squares, pictures: game.pictures.size };
}

/** Decodes the data of a picture. */
function bytesOf(uri) {
  return GLib.base64_decode(uri.split(',')[1]);
}

describe('The ready-made game', () => {
  for (const { name, minutes } of listReadyGames()) {
    it(`${name} is legal, has no warning, and puts nothing where no pawn rests`, () => {
      const game = load(name);
      expect(findWarnings(game)).toEqual([]);
      for (const { from } of allJumps(game)) {
        const { action: _, ...shown } = game.squares.get(from) ?? {};
        expect(shown).withContext(`square ${from}`).toEqual({});
      }
      expect([...game.pictures].filter(([, uri]) => !readPicture(bytesOf(uri)).ok)).toEqual([]);
    });

    it(`${name} takes as long as it says`, () => {
      const { meanTurns } = finish(groupFiguresOf(load(name), { players: READY_PLAYERS }, 1e8));
      expect(wholeMinutesOf(meanTurns)).toBe(minutes);
    });

    it(`${name} has a German twin that differs only in its words`, () => {
      const [english, german] = [load(name), load(name, 'data/games/de')];
      expect(german.title).not.toBe(english.title);
      expect(wordless(german)).toEqual(wordless(english));
    });
  }

  it('times-tables has the right answers, and no sum twice', () => {
    for (const folder of ['data/games', 'data/games/de']) {
      const sums = [...load('times-tables', folder).squares.values()].filter(({ text }) => text);
      const factors = sums.map(({ text }) => text.match(/\d+/g).sort());
      expect(sums.map(({ answer }) => answer)).toEqual(factors.map(([one, other]) => `${one * other}`));
      expect(new Set(factors.map(String)).size).toBe(26);
    }
  });

  it('counting shows as many things on a square as its number says', () => {
    const { squares, pictures } = load('counting');
    const counts = [...squares.values()].map(
      ({ picture }) => new TextDecoder().decode(bytesOf(pictures.get(picture))).match(/<use /g).length,
    );
    expect(counts).toEqual([...squares.keys()]);
    expect(counts).toContain(19);
  });
});
