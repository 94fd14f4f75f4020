import { exportArtwork } from '../../../../src/common/platform/export-artwork.ts';
import { plainGame, withSquares } from '../../../../src/snake/board/core/game.ts';
import { INKS } from '../../../../src/snake/paper/view/inks.ts';
import { boardArtwork } from '../../../../src/snake/paper/view/print-art.ts';
import { tempFolder } from '../../../e2e/support/files.ts';
import { pdfText } from '../../../e2e/support/pdf.ts';
import { tool } from '../../../e2e/support/program.ts';
import { boardOf } from '../../arbitrary-board.ts';

describe('A board in a PDF', () => {
  const board = boardOf(6, [1, 34], [31, 6], [30, 2], [5, 32], [24, 19]);
  for (const ink of INKS) {
    it(`has each number and word once as text, and no bitmap: ${ink}`, () => {
      const path = `${tempFolder()}/board.pdf`;
      const artwork = boardArtwork(withSquares(plainGame(board), [[15, { text: 'word' }]]), {
        ink,
        guides: true,
      });
      expect(exportArtwork(artwork, { path, format: 'pdf' })).toBeNull();
      const squares = Array.from({ length: 36 }, (_, index) => index + 1);
      const tags = board.jumps.map(({ to }) => to);
      expect(pdfText(path).split(/\s+/).sort()).toEqual(
        [...squares, ...tags, 'Start', 'Finish!', 'word'].map(String).sort(),
      );
      expect(tool('pdfimages', '-list', path)).not.toMatch(/^ +1 /m);
    });
  }
});
