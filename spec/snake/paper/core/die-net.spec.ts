import { DIE_NET, EDGES, neighbourOf } from '../../../../src/snake/paper/core/die-net.ts';

/** Gives the opposite direction in space. */
const back = (direction) => direction.map((part) => 0 - part);
/** Adds two directions, which names the edge of a cube between two of its sides. */
const between = (one, other) => String(one.map((part, axis) => part + other[axis]));

/** Folds the net, and gives for each face the way that it looks (`out`) and the ways in which its four edges lie. */
function fold() {
  const folded = new Map();
  /** Places a face, and then bends its neighbours back by a right angle. */
  const place = (face, out, top, right) => {
    if (!face || folded.has(face)) return;
    folded.set(face, { out, top, right, bottom: back(top), left: back(right) });
    place(neighbourOf(face, 'top'), top, back(out), right);
    place(neighbourOf(face, 'bottom'), back(top), out, right);
    place(neighbourOf(face, 'right'), right, top, back(out));
    place(neighbourOf(face, 'left'), back(right), top, out);
  };
  place(DIE_NET[0], [0, 0, 1], [0, 1, 0], [1, 0, 0]);
  return folded;
}

describe('The die net', () => {
  it('folds into a cube with 1 to 6 pips, whose opposite faces add up to 7', () => {
    const pips = new Map([...fold()].map(([face, { out }]) => [String(out), face.pips]));
    expect([...pips.values()].sort()).toEqual([1, 2, 3, 4, 5, 6]);
    for (const [face, { out }] of fold()) expect(face.pips + pips.get(String(back(out)))).toBe(7);
  });

  it('has one tab for each of the seven seams, and none on a fold', () => {
    const [seams, tabs] = [new Set(), []];
    for (const [face, ways] of fold()) {
      for (const edge of EDGES) if (!neighbourOf(face, edge)) seams.add(between(ways.out, ways[edge]));
      tabs.push(...face.tabs.map((edge) => between(ways.out, ways[edge])));
    }
    expect(seams.size).toBe(7);
    expect(tabs.sort()).toEqual([...seams].sort());
  });
});
