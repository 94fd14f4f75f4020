// What release 7a30cd3 gave. Programs and stored files rely on these values, so none of them may ever change.
import GLib from 'gi://GLib';
import { projectPath, tempFolder, writeFile } from './support/files.ts';
import { press } from './support/input.ts';
import { run } from './support/program.ts';
import { openSignpost, SIGNPOST, untilSaved } from './support/signpost.ts';
import { boardFile, play } from './support/snake.ts';

const WORKSHOP = projectPath('bin/snake-board');

const PUZZLES = {
  '--size 6x5 --level easy --seed 1 --count 2': [
    '6x5:1eddfggceegeebbebgh21aa11gg10gebbcch30a',
    '6x5:1cdgeffegbhdec20agfbgad15bghgcac25ag30a',
  ],
  '--size 8x8 --free-ends --level easy --seed 2026': [
    '8x8:41cccedfe40g61ccgg60gf62ffee64acc63g20egc1c7egce6gfada28afc5aachbah26ghedccbca19a18gbca43cab24ha',
  ],
  '--size 6x5 --level medium --seed 1 --count 2': [
    '6x5:1cdgeffegbhdecagfbgad15bghgcac25ag30a',
    '6x5:1deecdebdehhae28egecgcgh23aahcccha30a',
  ],
  '--size 8x8 --free-ends --level medium --seed 2026': [
    '8x8:41cccedfe40g61ccgg60gf62ffee64accg20egc1c7egce6gfada28afcaachbahghedccbcaa18gbca43cab24ha',
  ],
  '--size 6x5 --level hard --seed 1 --count 2': [
    '6x5:1eddfggceegeebbebghaa11gggebbcch30a',
    '6x5:1cdgeffegbhdecagfbgad15bghgcacag30a',
  ],
  '--size 8x8 --free-ends --level hard --seed 2026': [
    '8x8:41cccedfeg61ccgg60gf62ffee64accg20egc1cegce6gfada28afcaachbahghedccbcaa18gbca43cab24ha',
  ],
};

/** The start of the SHA-256 of the output. */
const LARGE_PUZZLES = {
  '--size 20x20 --seed 3 --count 3': 'ab990bf3d9fab4ae',
  '--size 14x14 --level medium --seed 3': '745c2127e5909e69',
  '--size 9x9 --level hard --seed 3 --count 3': 'a16931bf2413fc48',
};

const BOARDS = {
  '--side 6 --seed 1': '6\n3 32\n4 19\n5 33\n13 24\n11 1\n12 2\n34 14\n35 15\n',
  '--side 8 --mean 20 --snakes 4 --ladders 3 --seed 7': '8\n1 63\n8 24\n29 58\n12 6\n41 21\n60 52\n62 2\n',
  '--side 10 --mean 45 --seed 2026':
    '10\n1 20\n3 82\n5 15\n11 96\n17 25\n19 40\n36 57\n87 95\n14 7\n49 8\n60 41\n68 35\n81 63\n83 61\n84 12\n92 31\n',
};

const ANALYZED_BOARD = '6  2 11  7 17  16 35  12 1  25 13  32 14';
const FIGURES = {
  pass: '{"winProbability":1,"shortest":3,"shortestRolls":[2,5,6],"mean":10.981124626485858,"sd":5.415374370052048,"median":10,"mode":9}\n',
  exact:
    '{"winProbability":1,"shortest":3,"shortestRolls":[2,5,1],"mean":15.556243476494368,"sd":7.649563663696344,"median":14,"mode":11}\n',
  bounce:
    '{"winProbability":1,"shortest":3,"shortestRolls":[2,5,1],"mean":19.668037121172507,"sd":12.928167108740446,"median":16,"mode":10}\n',
};

/** The square after each roll, on an empty board. */
const DICE = {
  1: [4, 8, 13, 14, 18, 22, 24, 28, 30, 33, 38, 44],
  2026: [6, 11, 16, 21, 23, 27, 33, 36, 39, 43, 49, 53],
};

/** Every kind of move. The last two have been undone. */
const SAVE = {
  version: 1,
  puzzle: '3x3:1cdfbg6fcg9a',
  level: 'medium',
  seconds: 3725,
  hints: 2,
  links: 1,
  played: 8,
  moves: [
    { kind: 'link', from: 4, to: 3 },
    { kind: 'connect', from: 3, to: 7 },
    { kind: 'dissolve', square: 4 },
    { kind: 'force', from: 6, to: 8 },
    { kind: 'restart' },
    { kind: 'link', from: 4, to: 3 },
    { kind: 'link', from: 3, to: 7 },
    { kind: 'cut', square: 3 },
    { kind: 'break', square: 4 },
    { kind: 'solve', solution: [6, 8, 4, 3, 7, 5, 1, 0, 2] },
  ],
};

/** What a command prints when it succeeds without a complaint. */
async function outputOf(...argv) {
  const { stdout, ...rest } = await run(argv);
  expect(rest).toEqual({ status: 0, stderr: '' });
  return stdout;
}

describe('As in the first release,', () => {
  for (const [options, ids] of Object.entries(PUZZLES)) {
    it(`signpost generate ${options} gives the same puzzles`, async () => {
      expect(await outputOf(SIGNPOST, 'generate', ...options.split(' '))).toBe(`${ids.join('\n')}\n`);
    });
  }

  for (const [options, digest] of Object.entries(LARGE_PUZZLES)) {
    it(`signpost generate ${options} gives the same puzzles`, async () => {
      const ids = await outputOf(SIGNPOST, 'generate', ...options.split(' '));
      expect(GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, ids, -1).slice(0, 16)).toBe(digest);
    });
  }

  for (const [options, board] of Object.entries(BOARDS)) {
    it(`snake-board generate ${options} gives the same board`, async () => {
      expect(await outputOf(WORKSHOP, 'generate', ...options.split(' '))).toBe(board);
    });
  }

  for (const [finish, json] of Object.entries(FIGURES)) {
    it(`analyze --json --finish ${finish} prints the same text`, async () => {
      expect(
        await outputOf(WORKSHOP, 'analyze', '--json', '--finish', finish, boardFile(ANALYZED_BOARD)),
      ).toBe(json);
    });
  }

  for (const [seed, squares] of Object.entries(DICE)) {
    it(`snake --seed ${seed} rolls the same dice`, async () => {
      const game = await play('10', { args: ['--seed', seed] });
      for (const square of squares) await game.move('space', square);
    });
  }

  it('a version-1 save resumes with its history, clock, hints and level', async () => {
    const state = tempFolder();
    writeFile(`${state}/signpost/game.json`, JSON.stringify(SAVE));
    const game = await openSignpost([], { state });
    await game.has(1);
    await game.says(/1:02:\d\d/);
    for (const [key, links] of [
      ['ctrl+y', 0],
      ['ctrl+y', 8],
      ['ctrl+z', 0],
      ...[1, 2, 1, 0, 1, 0, 2, 1, 0].map((count) => ['ctrl+z', count]),
    ]) {
      press(key);
      await game.has(links);
    }
    const { puzzle, level, hints, moves } = SAVE;
    expect(await untilSaved(state, ({ played }) => played === 0)).toEqual(
      jasmine.objectContaining({ puzzle, level, hints, moves }),
    );
  });

  it('a version-1 new-game.json decides the first puzzle', async () => {
    const config = tempFolder();
    const choices = '{"version":1,"width":6,"height":4,"level":"medium","freeEnds":true}\n';
    writeFile(`${config}/signpost/new-game.json`, choices);
    const game = await openSignpost([], { env: { XDG_CONFIG_HOME: config } });
    await game.says(/6×4/);
  });
});
