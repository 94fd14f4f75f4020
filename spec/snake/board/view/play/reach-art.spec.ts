import { inset } from '../../../../../src/common/view/geometry.ts';
import { boxOf, fitGrid } from '../../../../../src/snake/board/view/layout.ts';
import { PALETTES } from '../../../../../src/snake/board/view/looks/palette.ts';
import { paintReach } from '../../../../../src/snake/board/view/play/reach-art.ts';
import { paintBoard } from '../../../../../src/snake/board/view/squares/board-art.ts';
import { tagOf } from '../../../../../src/snake/board/view/squares/number-art.ts';
import { pixelsOf, pointsOf } from '../../../../support/pixels.ts';
import { boardOf } from '../../../arbitrary-board.ts';

const AREA = { width: 570, height: 570 };

describe('The light of a jump within reach', () => {
  it('leaves its tag as it is', () => {
    const picture = { board: boardOf(10, [1, 38], [4, 14]), grid: fitGrid(10, AREA) };
    const { board, grid } = picture;
    const [plain, lit] = [[], board.jumps.map((jump) => ({ jump, roll: jump.from }))].map((reach) =>
      pixelsOf(AREA, (cr) => {
        paintBoard(cr, picture, PALETTES.light);
        paintReach(cr, picture, reach, PALETTES.light);
      }),
    );
    const changed = (box) =>
      pointsOf({ ...box, width: Math.floor(box.width) }).filter((point) => lit(...point) !== plain(...point));
    for (const jump of board.jumps) {
      expect(changed(boxOf(grid, jump.from)).length).toBeGreaterThan(100);
      expect(changed(inset(tagOf(grid, jump, false), 2))).toEqual([]);
    }
  });
});
