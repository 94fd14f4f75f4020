import { squareShape } from '../../../../../src/snake/board/core/board.ts';
import { plainGame } from '../../../../../src/snake/board/core/game.ts';
import { move, newPawn } from '../../../../../src/snake/board/core/pawn.ts';
import { anchorOf } from '../../../../../src/snake/board/view/layout.ts';
import { CueQueue } from '../../../../../src/snake/board/view/play/cues.ts';
import { catchAt, HOP_MS, motionTime, poseAt } from '../../../../../src/snake/board/view/play/motion.ts';
import { boardOf } from '../../../arbitrary-board.ts';

const board = boardOf(5, [12, 2], [4, 20]);
const bitten = move({ ...newPawn(plainGame(board)), square: 10 }, 2);
const climbed = move(newPawn(plainGame(board)), 4);

describe('The cues', () => {
  /** Makes a queue, and keeps the cues that it hands out. */
  function listen() {
    const [queue, heard] = [new CueQueue(), []];
    queue.listen((cue) => heard.push(cue));
    return { queue, heard, kinds: () => heard.map(({ kind }) => kind) };
  }

  it('come once each, when the pawn is on their square', () => {
    const { queue, heard } = listen();
    let now = 0;
    const spots = [];
    queue.listen(() => spots.push(poseAt(bitten, now).at));
    queue.start(bitten);
    for (; now < motionTime(bitten) + 100; now++) queue.advance(now);
    expect(heard).toEqual([
      { kind: 'die' },
      { kind: 'step', count: 1, square: 11 },
      { kind: 'step', count: 2, square: 12 },
      { kind: 'snake', jump: board.jumps[0] },
      { kind: 'arrived' },
    ]);
    [10, 11, 12, 12, 2].forEach((square, index) => {
      expect(spots[index].x).toBeCloseTo(anchorOf(squareShape(5), square).x, 1);
      expect(spots[index].y).toBeCloseTo(anchorOf(squareShape(5), square).y, 1);
    });
  });

  it('follow the pawn to the goal and back in a bounce', () => {
    const bounced = move({ ...newPawn(plainGame(board, { finish: 'bounce' })), square: 23 }, 5);
    const { queue, heard } = listen();
    queue.start(bounced);
    queue.advance(motionTime(bounced));
    const steps = heard.filter(({ kind }) => kind === 'step');
    expect(steps.map(({ square }) => square)).toEqual([24, 25, 24, 23, 22]);
    for (const { count, square } of steps)
      expect(poseAt(bounced, count * HOP_MS).at).toEqual(anchorOf(squareShape(5), square));
  });

  it('have no step when the roll is too high to use', () => {
    const { queue, kinds } = listen();
    queue.start(move({ ...newPawn(plainGame(board, { finish: 'exact' })), square: 23 }, 5));
    queue.advance(0);
    expect(kinds()).toEqual(['die', 'arrived']);
  });

  it('end in one arrival when a move is cut short', () => {
    const { queue, kinds } = listen();
    queue.start(climbed);
    queue.advance(0);
    queue.start(bitten);
    queue.advance(0);
    queue.cutShort();
    queue.cutShort();
    expect(kinds()).toEqual(['die', 'arrived', 'die', 'arrived']);
  });

  it('leave out the steps with animations off', () => {
    const { queue, kinds } = listen();
    queue.start(climbed);
    queue.advance(Number.POSITIVE_INFINITY);
    expect(kinds()).toEqual(['die', 'ladder', 'arrived']);
  });
});

describe('A snake', () => {
  /** What has caught the pawn, at each millisecond of a move. */
  const catches = (pawn) => Array.from({ length: 3000 }, (_, time) => catchAt(pawn, time));

  it('reacts from when the pawn reaches its head until it reaches its tail', () => {
    const times = catches(bitten).flatMap((caught, time) => (caught ? [time] : []));
    expect(poseAt(bitten, times[0]).at.x).toBeCloseTo(anchorOf(squareShape(5), 12).x, 1);
    expect(catchAt(bitten, times[0])).toEqual({ jump: board.jumps[0], reaction: 0 });
    expect(catchAt(bitten, times.at(-1)).reaction).toBeCloseTo(1, 2);
    expect(poseAt(bitten, times.at(-1) + 1).resting).toBeTrue();
  });

  it('is the only jump that reacts', () => {
    expect(catches(climbed).filter(Boolean)).toEqual([]);
  });
});
