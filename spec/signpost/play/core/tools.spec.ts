import fc from 'fast-check';
import { finish } from '../../../../src/common/core/task.ts';
import * as reasoning from '../../../../src/signpost/hints/core/reasoning.ts';
import { Play } from '../../../../src/signpost/play/core/play.ts';
import { Pointer } from '../../../../src/signpost/play/core/pointer.ts';
import { needsTools } from '../../../../src/signpost/play/core/tools.ts';
import { choose, linkWith } from '../../../../src/signpost/puzzle/core/choice.ts';
import { freshRecord, replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { formatSave, parseSave } from '../../../../src/signpost/puzzle/core/formats/save.ts';
import { NONE } from '../../../../src/signpost/puzzle/core/grid.ts';
import { NO_HELP } from '../../../../src/signpost/puzzle/core/help.ts';
import { findClashes, labelsOf } from '../../../../src/signpost/puzzle/core/labels.ts';
import { applyMove } from '../../../../src/signpost/puzzle/core/moves.ts';
import {
  copyOf,
  isRuledOut,
  isTentative,
  join,
  linksOf,
} from '../../../../src/signpost/puzzle/core/position.ts';
import { targetsOf } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { arbitrarySolvable, puzzleOf } from '../../puzzles.ts';

/** A puzzle with one solution. Its squares are 6 7 8 over 3 4 5 over 0 1 2, and 6 points at 7 and 8. */
const SMALL = '3x3:1cdfbg6fcg9a';
const SOLUTION = [6, 8, 4, 3, 7, 5, 1, 0, 2];
/** A row whose arrows all point at the goal. */
const ROW = '5x1:1cccc5a';

const move = (kind, more = {}) => ({ kind: 'move', move: { kind, ...more } });
const link = (from, to) => move('link', { from, to });
const pencil = (from, to) => move('pencil', { from, to });
const [CHECKPOINT, KEEP, GO_BACK, RESTART] = ['checkpoint', 'keep', 'go-back', 'restart'].map((kind) =>
  move(kind),
);
const [UNDO, REDO, MARK] = ['undo', 'redo', 'pencil'].map((kind) => ({ kind }));
const [RETURN, SPACE] = [false, true].map((backward) => ({ kind: 'pick', backward }));
const [TAB, SHIFT_TAB] = [false, true].map((reverse) => ({ kind: 'next-partner', reverse }));
const point = (square) => ({ kind: 'point', square });
const pairsOf = (links) => links.map(({ from, to }) => `${from}>${to}`).join(' ');
const linksIn = (play) => pairsOf(linksOf(play.position));
const savedAs = (play) => JSON.parse(formatSave(play.toSave(0)));

/** Sends intents, waits for any advice, and gives the kinds of all the events. */
function send(play, ...intents) {
  return intents
    .flatMap((intent) =>
      play.handle(intent).flatMap((event) => (event.start ? finish(event.start(reasoning)) : [event])),
    )
    .map(({ kind }) => kind);
}

/** Starts a game, and sends it some intents. */
function start(id, ...intents) {
  const play = new Play(freshRecord(puzzleOf(id)));
  send(play, ...intents);
  return play;
}

describe('A possible square', () => {
  it('is not one that has a link already, though a drag may replace that', () => {
    const play = start(ROW, link(1, 3), RETURN);
    expect(play.marks.choice.possible).toEqual([1, 2]);
    send(play, point(3), { kind: 'drop' });
    expect(linksIn(play)).toBe('0>3');
  });

  it('is reached by Tab or Shift+Tab, nearest first and round again', () => {
    const cursors = (play, keys) => keys.map((key) => send(play, key) && play.marks.cursor);
    expect(cursors(start(ROW, RETURN), [TAB, TAB, TAB, TAB, SHIFT_TAB])).toEqual([1, 2, 3, 1, 3]);
    expect(cursors(start(ROW, point(4), SPACE), [SHIFT_TAB, TAB, TAB])).toEqual([1, 3, 2]);
    expect([send(start(ROW), TAB), send(start(ROW, SPACE), TAB)]).toEqual([[], []]);
  });

  it('is linked by the same key again only if there is no other', () => {
    expect(send(start(ROW, RETURN), RETURN)).toEqual(['choice-cleared']);
    expect(send(start(SMALL, pencil(6, 7), RETURN), SPACE)).toEqual(['choice-cleared']);
    const play = start(SMALL, pencil(6, 7), RETURN, RETURN);
    expect([linksIn(play), play.marks.cursor]).toEqual(['6>8', 8]);
  });
});

describe('A pencil mark', () => {
  it('is made and erased while the choice stays', () => {
    const play = start(ROW, RETURN, TAB);
    expect([send(play, MARK), play.marks.choice.possible]).toEqual([['ruled-out'], [2, 3]]);
    expect([send(play, MARK), play.marks.choice.possible]).toEqual([['mark-erased'], [1, 2, 3]]);
  });

  it('needs a chosen square, and another in line with it', () => {
    for (const play of [start(SMALL), start(SMALL, RETURN), start(SMALL, RETURN, point(0))])
      expect(send(play, MARK)).toEqual(['nothing-to-pencil']);
    expect(send(start(SMALL), pencil(6, 0))).toEqual(['refused']);
  });

  it('replaces its link, and is replaced by it', () => {
    const play = start(SMALL, link(6, 7), pencil(6, 7));
    expect([linksIn(play), pairsOf(play.position.ruledOut)]).toEqual(['', '6>7']);
    send(play, link(6, 7));
    expect([linksIn(play), pairsOf(play.position.ruledOut)]).toEqual(['6>7', '']);
  });

  it('cannot part consecutive numbers', () => {
    expect(send(start('4x1:1c2cc4a'), pencil(0, 1))).toEqual(['unchanged']);
  });
});

describe('A checkpoint', () => {
  const trying = () => start(SMALL, link(8, 4), pencil(6, 7), CHECKPOINT, link(4, 3), pencil(0, 1));
  const tentative = ({ position }) => SOLUTION.filter((square) => isTentative(position, square));

  it('sets later links apart until they are kept', () => {
    const play = trying();
    expect(tentative(play)).toEqual([4]);
    expect([send(play, KEEP), tentative(play), linksIn(play)]).toEqual([['checkpoint-kept'], [], '4>3 8>4']);
  });

  it('brings back its links and marks, as one step', () => {
    const play = trying();
    expect(send(play, GO_BACK)).toEqual(['went-back']);
    expect([linksIn(play), pairsOf(play.position.ruledOut), play.position.checkpoint]).toEqual([
      '8>4',
      '6>7',
      null,
    ]);
    send(play, UNDO);
    expect([tentative(play), pairsOf(play.position.ruledOut)]).toEqual([[4], '6>7 0>1']);
  });

  it('makes no move that changes nothing', () => {
    const events = send(start(SMALL), KEEP, GO_BACK, CHECKPOINT, CHECKPOINT);
    expect(events).toEqual(['unchanged', 'unchanged', 'checkpoint-set', 'unchanged']);
  });

  it('ends with the win, and cannot turn Solve into one', () => {
    const play = trying();
    send(play, ...SOLUTION.slice(1).map((to, index) => link(SOLUTION[index], to)));
    expect([play.won, play.position.checkpoint, play.position.ruledOut]).toEqual([true, null, []]);
    const revealed = start(SMALL, { kind: 'solve' }, CHECKPOINT, pencil(6, 7));
    expect([revealed.solved, revealed.won]).toEqual([true, false]);
  });
});

describe('The help taken', () => {
  it('is counted by kind, is not taken back, and is saved', () => {
    const [check, solve] = [{ kind: 'check' }, { kind: 'solve' }];
    const play = start(SMALL, { kind: 'hint' }, check, check, solve, RESTART, UNDO, UNDO, REDO, UNDO);
    const help = { hints: 1, checks: 2, solves: 1 };
    expect([play.help, new Play(parseSave(formatSave(play.toSave(0))).value).help]).toEqual([help, help]);
  });

  it('leaves out Undo and Restart', () =>
    expect(start(SMALL, CHECKPOINT, RESTART, UNDO).help).toEqual(NO_HELP));
});

describe('A save', () => {
  it('is version 2, and keeps the date through play', () => {
    const record = start(SMALL).toSave(0);
    const games = [{ level: 'hard' }, { level: 'tricky' }, { daily: '2026-01-05' }];
    const saves = games.map((game) => savedAs(new Play({ ...record, ...game })));
    expect(saves.map(({ version }) => version)).toEqual([2, 2, 2]);
    expect(parseSave(JSON.stringify(saves[2])).value.daily).toBe('2026-01-05');
    expect(parseSave(JSON.stringify({ ...saves[2], daily: 'Monday' })).error.text).toBe('daily');
  });

  it('is refused for a mark off the grid, a bad count or a later version', () => {
    const changes = [{ moves: [{ kind: 'pencil', from: 6, to: 9 }] }, { checks: -1 }, { version: 3 }];
    const good = savedAs(start(SMALL, CHECKPOINT));
    const faults = changes.map((change) => parseSave(JSON.stringify({ ...good, ...change })).error);
    expect(faults.map(({ kind, text }) => text ?? kind)).toEqual(['moves.0', 'checks', 'newer-save']);
  });
});

describe('The pointer', () => {
  const [LEFT, RIGHT] = [false, true];

  /** Presses on the first square and lets go on the last; gives the events of the press, and those that follow. */
  function stroke(play, button, ...squares) {
    const pointer = new Pointer();
    const pressed = send(play, ...pointer.press(squares[0], button, play.marks.choice)).slice(1);
    const moved = squares.flatMap((square) => send(play, ...pointer.move(square)));
    return `${pressed} | ${[...moved, ...send(play, ...pointer.release(squares.at(-1), play.marks.choice))]}`;
  }

  it('chooses as either button goes down, and a second click of the same links its only partner or clears', () => {
    const play = start(SMALL);
    expect([stroke(play, LEFT, 4), play.marks.choice.backward]).toEqual(['chosen | ', false]);
    expect([stroke(play, RIGHT, 4), play.marks.choice.backward]).toEqual(['chosen | ', true]);
    expect(stroke(play, RIGHT, 4)).toBe(' | linked');
    expect([6, 6].map((square) => stroke(play, LEFT, square))).toEqual(['chosen | ', ' | choice-cleared']);
  });

  it('links a square in line with the choice, and chooses any other', () => {
    const play = start(SMALL);
    expect([0, 6, 8].map((square) => stroke(play, LEFT, square))).toEqual([
      'chosen | ',
      'chosen | ',
      ' | linked',
    ]);
    expect(linksIn(play)).toBe('6>8');
  });

  it('picks a dimmed square with a click, and takes its link only with a drag', () => {
    const play = start('7x7:1edgee25ffd4c37dca6eeeaebh9hgddedbg40gabcfhaaeabbdaecaagha49a');
    const [from, dimmed, forty] = [4, 22, play.puzzle.givens.indexOf(40)];
    stroke(play, LEFT, from, dimmed);
    stroke(play, LEFT, forty);
    expect([stroke(play, LEFT, dimmed), play.marks.choice.square]).toEqual([' | chosen', dimmed]);
    expect(play.position.previous[dimmed]).toBe(from);
    expect(stroke(play, LEFT, forty, dimmed)).toBe('chosen | aimed,linked');
    expect(play.position.previous[dimmed]).toBe(forty);
  });

  it('drags from the square pressed, whatever was chosen, and unlinks off the board', () => {
    const play = start(SMALL, RETURN);
    expect([stroke(play, LEFT, 8, 4), linksIn(play)]).toEqual([' | chosen,aimed,linked', '8>4']);
    expect(stroke(play, LEFT, 8, 7, 8)).toBe('chosen | choice-cleared');
    expect(stroke(play, LEFT, 8, NONE)).toBe('chosen | aimed,unlinked');
  });
});

describe('The buttons of the tools', () => {
  it('are left out only on a small easy board', () => {
    const games = [
      [7, 'easy'],
      [8, 'easy'],
      [4, 'medium'],
      [4, null],
    ];
    const needed = games.map(([width, level]) => needsTools({ puzzle: { width, height: 4 }, level }));
    expect(needed).toEqual([false, true, true, true]);
  });
});

describe('Any run of links, marks and checkpoints', () => {
  const kinds = ['link', 'link', 'link', 'pencil', 'pencil', 'cut', 'checkpoint', 'keep', 'go-back'];
  const picks = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(), fc.nat()), {
    minLength: 15,
    maxLength: 40,
  });
  const anyGame = fc.tuple(arbitrarySolvable(5), picks).map(([{ puzzle }, chosen]) => ({
    puzzle,
    moves: chosen.map(([kind, place, choice]) => {
      const from = place % puzzle.givens.length;
      const targets = targetsOf(puzzle, from);
      if (kind === 'cut') return { kind, square: from };
      return ['link', 'pencil'].includes(kind)
        ? { kind, from, to: targets[choice % targets.length] ?? 0 }
        : { kind };
    }),
  }));

  it('is undone and redone exactly, after saving too', () => {
    fc.assert(
      fc.property(anyGame, fc.nat(10), ({ puzzle, moves }, undos) => {
        const play = new Play(freshRecord(puzzle));
        const positions = [play.position];
        for (const made of moves) {
          play.handle({ kind: 'move', move: made });
          if (play.position !== positions.at(-1)) positions.push(play.position);
        }
        send(play, ...Array(undos).fill(UNDO));
        const history = replay(parseSave(formatSave(play.toSave(0))).value);
        for (const step of ['undo', 'redo']) {
          for (const _ of positions) {
            throwUnless(JSON.stringify(history.position)).toBe(JSON.stringify(positions[history.played]));
            history[step]();
          }
        }
        throwUnless(history.played).toBe(positions.length - 1);
      }),
    );
  });

  it('marks no link that is made, and calls possible just the unmarked links that replace none and give no number that clashes', () => {
    fc.assert(
      fc.property(anyGame, fc.boolean(), ({ puzzle, moves }, backward) => {
        const { position } = replay({ ...freshRecord(puzzle), moves, played: moves.length });
        throwUnless(linksOf(position).filter((made) => isRuledOut(position, made))).toEqual([]);
        for (const square of puzzle.givens.keys()) {
          const choice = choose(puzzle, position, square, backward);
          const allowed = [...puzzle.givens.keys()].filter((other) => {
            const wanted = linkWith(choice, other);
            if (!applyMove(puzzle, position, { kind: 'connect', ...wanted }).ok) return false;
            const after = copyOf(position);
            join(puzzle, after, wanted);
            const clashes = [...findClashes(after, labelsOf(after))];
            return (
              !isRuledOut(position, wanted) &&
              clashes.every((at) => position.numbers[at] === after.numbers[at])
            );
          });
          throwUnless([...choice.possible].sort((one, other) => one - other)).toEqual(allowed);
        }
      }),
    );
  });
});
