import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { coordinatesOf } from '../../../../src/signpost/puzzle/core/grid.ts';
import { applyMove, startingPosition } from '../../../../src/signpost/puzzle/core/moves.ts';
import { LOOK_ALIKES, PALETTES } from '../../../../src/signpost/puzzle/view/palette.ts';
import { sceneOf } from '../../../../src/signpost/puzzle/view/scene.ts';
import { tintChains } from '../../../../src/signpost/puzzle/view/tints.ts';
import { arbitrarySolvable } from '../../puzzles.ts';

/** Lists the scenes of a game that makes a solution's links in a random order, and now and then breaks a square. */
function scenesOf({ puzzle, solution }, seed) {
  const random = seededRandom(seed);
  const scenes = [sceneOf(puzzle, startingPosition(puzzle))];
  for (let count = 1; count < solution.length; count++) {
    const place = random(1, solution.length - 1);
    const [from, to] = solution.slice(place - 1);
    const move = random(1, 8) === 1 ? { kind: 'break', square: from } : { kind: 'link', from, to };
    scenes.push(sceneOf(puzzle, applyMove(puzzle, scenes.at(-1).position, move).value, scenes.at(-1)));
  }
  return scenes;
}

/** Lists the letters of the other chains that share a side with one, or if asked a corner too. */
function neighboursOf({ puzzle, tints: { letters } }, letter, corners = false) {
  const own = [...letters.keys()].filter((square) => letters[square] === letter);
  return letters.filter((other, square) => {
    const { x, y } = coordinatesOf(puzzle, square);
    const touches = (at) => Math.hypot(at.x - x, at.y - y) <= (corners ? 1.5 : 1);
    return other > 0 && other !== letter && own.some((each) => touches(coordinatesOf(puzzle, each)));
  });
}

/** Tints one row of squares that show these letters, and gives each square's tint. */
function tintsOfRow(letters) {
  const labels = letters.map((letter) =>
    letter ? { kind: 'letter', letter, offset: 0 } : { kind: 'blank' },
  );
  const { ofLetter } = tintChains({ width: letters.length, height: 1 }, labels);
  return letters.map((letter) => ofLetter.get(letter));
}

describe('The tints of lettered chains', () => {
  const anyGame = fc
    .tuple(arbitrarySolvable(9), fc.nat())
    .map(([solvable, seed]) => scenesOf(solvable, seed));

  it('differ between chains that share a side, unless each of the two has every tint beside it', () => {
    fc.assert(
      fc.property(anyGame, (scenes) => {
        for (const scene of scenes)
          for (const [letter, tint] of scene.tints.ofLetter) {
            const beside = new Set(
              neighboursOf(scene, letter).map((other) => scene.tints.ofLetter.get(other)),
            );
            if (beside.has(tint)) throwUnless(beside.size).toBe(LOOK_ALIKES.length);
          }
      }),
      { numRuns: 40 },
    );
  });

  it('stay as they are, but for chains that have grown and their neighbours', () => {
    fc.assert(
      fc.property(anyGame, (scenes) => {
        scenes.slice(1).forEach((scene, index) => {
          const [before, { letters, ofLetter }] = [scenes[index].tints, scene.tints];
          const grown = letters.filter((letter, square) => letter !== before.letters[square]);
          for (const [letter, tint] of ofLetter) {
            if (tint === (before.ofLetter.get(letter) ?? tint)) continue;
            const near = neighboursOf(scene, letter, true);
            throwUnless([letter, ...near].some((each) => grown.includes(each))).toBeTrue();
            throwUnless(near.map((other) => before.ofLetter.get(other) ?? ofLetter.get(other))).toContain(
              before.ofLetter.get(letter),
            );
          }
        });
      }),
      { numRuns: 40 },
    );
  });

  it('are all used before any is used twice, where chains are apart', () => {
    expect(tintsOfRow([1, 0, 7, 0, 13, 0, 2]).filter((tint) => tint !== undefined)).toEqual([0, 1, 2, 3]);
  });

  it('avoid, side by side, the pairs that colour-blind players confuse', () => {
    const tints = tintsOfRow(Array.from({ length: 13 }, (_, index) => index + 1));
    for (let at = 1; at < tints.length; at++)
      expect([tints[at - 1], LOOK_ALIKES[tints[at - 1]]]).not.toContain(tints[at]);
  });

  it('are as many in every theme', () => {
    for (const { groups } of Object.values(PALETTES))
      expect(new Set(groups.map(({ tint }) => tint)).size).toBe(LOOK_ALIKES.length);
  });
});
