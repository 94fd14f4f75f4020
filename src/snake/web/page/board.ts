import { between } from '../../../common/view/geometry.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Match } from '../../board/core/match.ts';
import { project } from '../../board/view/layout.ts';
import { motionTime } from '../../board/view/play/motion.ts';
import { pawnsAt } from '../../board/view/play/pawns.ts';
import { data, svgAddress } from './data.ts';
import { element } from './elements.ts';

const { stage, art } = data;
/** Pawns that wait at the start stand this far apart, in pawn sizes. */
const QUEUE_GAP = 0.62;

/** The painter's picture of the board, and the pawns, which take the same routes as in the window. */
export class Board {
  readonly #pawns = art.pawns.map((svg) =>
    element('img', { className: 'pawn', alt: '', src: svgAddress(svg) }),
  );
  readonly element = element(
    'div',
    { className: 'board' },
    element('img', { alt: tr('Board'), src: svgAddress(art.board) }),
    ...this.#pawns,
  );
  /** Ends the move that is being shown; null while none is. */
  #finish: (() => void) | null = null;

  /** Gives the board its proportions. */
  constructor() {
    this.element.style.setProperty('--ratio', `${stage.width / stage.height}`);
  }

  /** Tells whether a move is being shown. */
  get moving(): boolean {
    return this.#finish !== null;
  }

  /** Places the pawns as they stand so many milliseconds into the last move. */
  show(match: Match, elapsed = Number.POSITIVE_INFINITY): void {
    const drawn = pawnsAt(match, elapsed);
    this.#pawns.forEach((image, seat) => {
      image.hidden = seat >= drawn.length;
      if (image.hidden) return;
      const { at, offset, offBoard, lift, scale, tilt = 0 } = drawn[seat];
      const onBoard = project(stage.grid, { x: at.x + offset.x, y: at.y + offset.y - lift });
      const { x, y } = between(
        onBoard,
        { ...stage.start, x: stage.start.x + seat * QUEUE_GAP * stage.pawnSize },
        offBoard,
      );
      const usual = Math.max(stage.grid.cell * scale, stage.pawnSize * 0.7);
      Object.assign(image.style, {
        left: `${(100 * x) / stage.width}%`,
        top: `${(100 * y) / stage.height}%`,
        width: `${(100 * (usual + (stage.pawnSize - usual) * offBoard)) / stage.width}%`,
        transform: `translate(-50%, -50%) rotate(${tilt}rad)`,
        zIndex: seat === match.shown ? '2' : '1',
      });
    });
  }

  /** Shows a match's last move, and then calls `done`: at once if the user has asked for less motion. */
  play(match: Match, done: () => void): void {
    const start = performance.now();
    const duration = matchMedia('(prefers-reduced-motion: reduce)').matches
      ? 0
      : motionTime(match.players[match.shown].pawn);
    this.#finish = done;
    /** Draws one frame, unless the move has been skipped. */
    const frame = (): void => {
      if (this.#finish !== done) return;
      const elapsed = performance.now() - start;
      this.show(match, elapsed);
      if (elapsed >= duration) this.skip();
      else requestAnimationFrame(frame);
    };
    frame();
  }

  /** Goes straight to the end of the move that is being shown. */
  skip(): void {
    const finish = this.#finish;
    this.#finish = null;
    finish?.();
  }
}
