import { choose } from '../../../../src/signpost/puzzle/core/choice.ts';
import { formatLabel } from '../../../../src/signpost/puzzle/core/labels.ts';
import { describeSquare } from '../../../../src/signpost/puzzle/view/play-wording.ts';
import { sceneOfExample } from '../../../../src/signpost/window/view/help-art.ts';
import { firstSteps, squareSigns } from '../../../../src/signpost/window/view/help-wording.ts';

const [ONE, TOP_RIGHT] = [6, 8];

describe('The pictures in Help', () => {
  it('bear out the first steps', () => {
    const [solved, start, sure] = firstSteps().map(sceneOfExample);
    const { puzzle, position } = start;
    expect(solved.lit).toBe(9);
    expect(choose(puzzle, position, ONE, false).possible.length).toBe(2);
    expect(choose(puzzle, position, TOP_RIGHT, true).inLine).toEqual([ONE]);
    expect(formatLabel(sure.labels[TOP_RIGHT])).toBe('2');
  });

  it('show each sign that is explained', () => {
    expect(squareSigns().map((sign) => describeSquare(sceneOfExample(sign), sign.square))).toEqual(
      [/given 6/, /nothing leads here yet/, /leads to/, /a\+1/, /clash/, /goal/].map((sign) =>
        jasmine.stringMatching(sign),
      ),
    );
  });
});
