import fc from 'fast-check';
import { finish } from '../../../../src/common/core/task.ts';
import * as reasoning from '../../../../src/signpost/hints/core/reasoning.ts';
import { changesPosition } from '../../../../src/signpost/play/core/events.ts';
import { Play } from '../../../../src/signpost/play/core/play.ts';
import { Pointer } from '../../../../src/signpost/play/core/pointer.ts';
import { freshRecord } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { formatSave, parseSave } from '../../../../src/signpost/puzzle/core/formats/save.ts';
import { NONE } from '../../../../src/signpost/puzzle/core/grid.ts';
import { labelsOf } from '../../../../src/signpost/puzzle/core/labels.ts';
import { countLinks, linksOf } from '../../../../src/signpost/puzzle/core/position.ts';
import { arbitraryGame, arbitrarySolvable, puzzleOf } from '../../puzzles.ts';

/** A puzzle with one solution. Its squares are 6 7 8 over 3 4 5 over 0 1 2. */
const SMALL = '3x3:1cdfbg6fcg9a';
const SOLUTION = [6, 8, 4, 3, 7, 5, 1, 0, 2];
const WRONG = { from: 6, to: 7 };
const [HINT, CHECK, SOLVE, UNDO, REDO, CLEAR] = [
  'hint',
  'check',
  'solve',
  'undo',
  'redo',
  'clear-choice',
].map((kind) => ({ kind }));
const RESTART = { kind: 'move', move: { kind: 'restart' } };

const start = (id = SMALL) => new Play(freshRecord(puzzleOf(id)));
const pick = (square, backward = false) => ({ kind: 'pick', square, backward });
const step = (right, up) => ({ kind: 'step', right, up });
const link = ({ from, to }, kind = 'link') => ({ kind: 'move', move: { kind, from, to } });
const along = (path, kind = 'link') =>
  path.slice(1).map((to, index) => link({ from: path[index], to }, kind));
const kindsOf = (events) => events.map(({ kind }) => kind);

/** Sends intents, waits for any advice, and gives the events of the last. */
function send(play, ...intents) {
  return intents
    .map((intent) =>
      play.handle(intent).flatMap((event) => (event.start ? finish(event.start(reasoning)) : [event])),
    )
    .at(-1);
}

describe('The cursor', () => {
  it('starts on the 1, stops at the edges, and goes where it is put', () => {
    const play = start();
    const intents = [
      step(0, 1),
      step(-1, 0),
      step(1, 0),
      step(0, -1),
      { kind: 'point', square: 2 },
      step(1, 0),
    ];
    expect(intents.map((intent) => send(play, intent) && play.marks.cursor)).toEqual([6, 6, 7, 4, 2, 2]);
  });

  it('takes a long step as far as the edge', () => {
    const play = start();
    const leaps = [step(50, 0), step(0, -50), step(-50, 50)];
    expect(leaps.map((intent) => send(play, intent) && play.marks.cursor)).toEqual([8, 2, 6]);
  });
});

describe('A preview', () => {
  const hover = (square) => ({ kind: 'hover', square });

  it('follows the pointer over the squares that a click would link, and changes nothing', () => {
    const play = start();
    send(play, link({ from: 8, to: 4 }), pick(6), hover(8));
    expect([8, 4].map((square) => play.marks.preview.numbers[square])).toEqual([2, 3]);
    expect(countLinks(play.position)).toBe(1);
    expect([0, 7, NONE].map((square) => send(play, hover(square)) && play.marks.preview !== null)).toEqual([
      false,
      true,
      false,
    ]);
    expect(send(play, hover(8), CLEAR) && play.marks.preview).toBeNull();
  });

  it('shows a link that would clash, which is not possible but can be dragged', () => {
    const play = start('6x1:1ccc3cc6a');
    send(play, link({ from: 1, to: 2 }), pick(0));
    expect(play.marks.choice.possible).toEqual([4]);
    expect(send(play, hover(1))).toEqual([]);
    expect(send(play, { kind: 'aim', square: 1 }) && play.marks.preview.numbers[2]).toBe(3);
    expect(kindsOf(send(play, { kind: 'drop', square: 1 }))).toEqual(['linked']);
  });
});

describe('A double click', () => {
  it('does what Return twice does, with either button', () => {
    fc.assert(
      fc.property(arbitraryGame(5), fc.nat(), fc.boolean(), (record, place, backward) => {
        const square = place % record.puzzle.givens.length;
        const [clicked, keyed, pointer] = [new Play(record), new Play(record), new Pointer()];
        send(keyed, { kind: 'point', square });
        for (const _ of [1, 2]) {
          send(clicked, ...pointer.press(square, backward, clicked.marks.choice));
          send(clicked, ...pointer.release(square, clicked.marks.choice));
          send(keyed, { kind: 'pick', backward });
        }
        throwUnless([clicked.position, clicked.marks]).toEqual([keyed.position, keyed.marks]);
      }),
    );
  });
});

describe('A pause', () => {
  const PAUSE = { kind: 'toggle-pause' };

  it('lets nothing through, and hides a hint until it ends', () => {
    const play = start();
    send(play, link(WRONG), HINT);
    const [{ hint }, save] = [play.marks, play.toSave(0)];
    expect([kindsOf(send(play, PAUSE)), play.marks.hint]).toEqual([['paused'], null]);
    const intents = [HINT, CHECK, SOLVE, UNDO, RESTART, pick(8), step(1, 0), link({ from: 8, to: 4 })];
    expect([intents.flatMap((intent) => play.handle(intent)), play.toSave(0)]).toEqual([[], save]);
    expect([kindsOf(send(play, PAUSE)), play.marks.hint]).toEqual([['resumed'], hint]);
  });

  it('drops advice that is on its way', () => {
    const play = start();
    const task = play.handle(SOLVE)[0].start(reasoning);
    send(play, PAUSE);
    expect([finish(task), play.solved]).toEqual([[], false]);
  });

  it('is not for a solved puzzle', () => {
    expect(send(start(), SOLVE, PAUSE)).toEqual([]);
  });
});

describe('Picking', () => {
  it('chooses a square and then links it, forwards or backwards', () => {
    const play = start();
    expect(send(play, pick(6))).toEqual([
      { kind: 'chosen', choice: { square: 6, backward: false, inLine: [7, 8], possible: [7, 8] } },
    ]);
    expect(send(play, pick(8))).toEqual([{ kind: 'linked', link: { from: 6, to: 8 } }]);
    expect(send(play, pick(3, true), pick(4))).toEqual([{ kind: 'linked', link: { from: 4, to: 3 } }]);
    expect(play.marks).toEqual({
      cursor: 4,
      choice: null,
      preview: null,
      cuts: [],
      hint: null,
      check: null,
      blame: null,
      page: 0,
    });
  });

  it('ends with the same square, a request, a refused link or one that is there', () => {
    for (const [intent, event] of [
      [pick(6), { kind: 'choice-cleared' }],
      [CLEAR, { kind: 'choice-cleared' }],
      [
        { kind: 'drop', square: 0 },
        { kind: 'refused', fault: 'not-in-line' },
      ],
      [{ kind: 'drop', square: 8 }, { kind: 'unchanged' }],
    ]) {
      const play = start();
      expect(send(play, pick(6), pick(8), pick(6), intent)).toEqual([event]);
      expect([play.marks.choice, play.toSave(0).played]).toEqual([null, 1]);
    }
  });
});

describe('A dimmed square', () => {
  it('is picked by a click or Return, and no link is cut', () => {
    for (const intents of [[pick(7)], [step(1, 0), { kind: 'pick', backward: false }]]) {
      const play = start();
      expect(kindsOf(send(play, pick(6), pick(8), pick(6), ...intents))).toEqual(['chosen']);
      expect([play.marks.choice.square, linksOf(play.position)]).toEqual([7, [{ from: 6, to: 8 }]]);
    }
  });

  it('is linked by keyboard, which first names the link that will be cut', () => {
    const play = start();
    const cuts = [{ from: 6, to: 8 }];
    expect(send(play, pick(6), pick(8), pick(6), step(1, 0), { kind: 'aim' })).toEqual([
      jasmine.objectContaining({ kind: 'offered', cursor: 7, cuts }),
    ]);
    expect(send(play, step(1, 0), { kind: 'aim' })[0].cuts).toEqual([]);
    expect(send(play, step(-1, 0), { kind: 'aim' }, { kind: 'drop' })).toEqual([
      { kind: 'linked', link: WRONG },
    ]);
    expect([linksOf(play.position), play.marks.cuts]).toEqual([[WRONG], []]);
  });

  it('never loses a link to a click, and to a drag just those that were marked, which gives what it showed', () => {
    const anyStroke = fc.tuple(fc.nat(), fc.nat(), fc.boolean(), fc.boolean());
    fc.assert(
      fc.property(arbitrarySolvable(4), fc.array(anyStroke, { minLength: 40 }), ({ puzzle }, strokes) => {
        const play = new Play(freshRecord(puzzle));
        for (const [first, second, backward, dragged] of strokes) {
          const [shown, before] = [play.position, linksOf(play.position)];
          send(play, { kind: 'choose', square: first % puzzle.givens.length, backward });
          const ends = [...play.marks.choice.inLine, dragged ? NONE : 0];
          const square = ends[second % ends.length];
          if (dragged) send(play, { kind: 'aim', square });
          const { cuts, preview } = play.marks;
          send(play, dragged ? { kind: 'drop', square } : pick(square));
          throwUnless(before.filter(({ from, to }) => play.position.next[from] !== to)).toEqual(cuts);
          if (dragged) throwUnless(labelsOf(play.position)).toEqual(labelsOf(preview ?? shown));
        }
      }),
    );
  });
});

describe('An intent that does not apply', () => {
  it('gives no event', () => {
    const play = start();
    expect([UNDO, REDO, CLEAR].flatMap((intent) => play.handle(intent))).toEqual([]);
    send(play, SOLVE);
    expect([HINT, CHECK, SOLVE].flatMap((intent) => play.handle(intent))).toEqual([]);
  });
});

describe('Advice', () => {
  it('shows a wrong link first, then a deduction, and acts only when asked again', () => {
    const play = start();
    expect(send(play, link(WRONG), CHECK)).toEqual([
      { kind: 'checked', check: { wrong: [WRONG], wrongMarks: [] } },
    ]);
    expect([play.marks.check.wrong, play.help.hints]).toEqual([[WRONG], 0]);
    expect(send(play, pick(0), HINT)[0].hint.kind).toBe('wrong');
    expect(play.marks).toEqual(jasmine.objectContaining({ cursor: 6, choice: null, check: null }));
    expect(kindsOf(send(play, HINT, HINT))).toEqual(['unlinked']);
    const [{ hint }] = send(play, HINT);
    expect(play.marks.hint).toEqual({ hint, step: 'look' });
    expect(kindsOf(send(play, HINT))).toEqual(['explained']);
    expect([play.marks.hint.step, countLinks(play.position)]).toEqual(['why', 0]);
    expect(send(play, step(1, 0), HINT)).toEqual([{ kind: 'linked', link: hint.link }]);
    expect(send(play, RESTART) && play.help.hints).toBe(2);
  });

  it('shows a hint afresh after a move, Undo, Check or Escape', () => {
    for (const between of [link({ from: 8, to: 4 }), UNDO, CHECK, CLEAR]) {
      const play = start();
      send(play, link({ from: 6, to: 8 }), HINT, between);
      expect(play.marks.hint).toBeNull();
      expect(kindsOf(send(play, HINT))).toEqual(['hinted']);
    }
  });

  it('follows a hint that is asked for again before it is found', () => {
    const play = start();
    const task = play.handle(HINT)[0].start(reasoning);
    expect([HINT, HINT].flatMap((intent) => play.handle(intent))).toEqual([]);
    expect([kindsOf(finish(task)), play.help.hints]).toEqual([['hinted', 'explained', 'linked'], 1]);
  });

  it('is dropped if the position changes first', () => {
    for (const intent of [HINT, CHECK, SOLVE]) {
      const play = start();
      const task = play.handle(intent)[0].start(reasoning);
      send(play, link(WRONG));
      expect([finish(task), play.help.hints, linksOf(play.position)]).toEqual([[], 0, [WRONG]]);
    }
  });

  it('can be cancelled, and asked for again', () => {
    const play = start('3x3:1ecfbdgcb9a');
    const task = play.handle(HINT)[0].start(reasoning);
    expect(task.next().done).toBeFalse();
    task.return();
    expect([kindsOf(send(play, HINT)), play.help.hints]).toEqual([['hinted'], 1]);
  });

  it('says when there is no solution, and counts no hint', () => {
    const play = start('2x2:1aaa4a');
    for (const intent of [HINT, HINT, CHECK, SOLVE])
      expect(kindsOf(send(play, intent))).toEqual(['unsolvable']);
    expect(play.help.hints).toBe(0);
  });
});

describe('The win', () => {
  it('is announced once, and returns with Undo of a Restart', () => {
    const play = start();
    const events = along(SOLUTION).flatMap((intent) => send(play, intent));
    expect(events.filter(({ kind }) => kind === 'solved')).toEqual([{ kind: 'solved', won: true }]);
    expect([kindsOf(send(play, RESTART)), play.won]).toEqual([['restarted'], false]);
    expect([kindsOf(send(play, UNDO)), play.won]).toEqual([['undone'], true]);
  });

  it('is not given by Solve, which can be undone', () => {
    const play = start();
    expect(send(play, link(WRONG), SOLVE)).toEqual([{ kind: 'revealed' }, { kind: 'solved', won: false }]);
    send(play, UNDO);
    expect(linksOf(play.position)).toEqual([WRONG]);
  });

  it('goes to any of several solutions', () => {
    for (const path of [
      [6, 3, 7, 8, 0, 1, 5, 4, 2],
      [6, 0, 1, 5, 3, 7, 8, 4, 2],
    ]) {
      const play = start('3x3:1ecfbdgcb9a');
      expect(send(play, ...along(path.slice(0, 6)), CHECK)).toEqual([
        { kind: 'checked', check: { wrong: [], wrongMarks: [] } },
      ]);
      send(play, ...along(path.slice(5)));
      expect(play.won).toBeTrue();
    }
  });

  it('is not given for a full chain whose numbers were forced to clash', () => {
    const [clashing, sound] = [start('5x1:1c4ccc5a'), start('5x1:1cccc5a')];
    for (const play of [clashing, sound]) send(play, ...along([0, 1, 2, 3, 4], 'force'));
    expect([countLinks(clashing.position), clashing.won, sound.won]).toEqual([4, false, true]);
  });
});

describe('Any run of intents', () => {
  const anyIntent = fc.oneof(
    {
      arbitrary: fc.tuple(fc.nat(), fc.boolean()).map(([square, backward]) => pick(square, backward)),
      weight: 3,
    },
    {
      arbitrary: fc.constantFrom(HINT, HINT, HINT, CHECK, SOLVE, UNDO, UNDO, REDO, CLEAR, RESTART),
      weight: 3,
    },
    fc.constantFrom(step(1, 0), step(-1, 0), step(0, 1), step(0, -1)),
  );
  const anyRun = fc.array(anyIntent, { minLength: 10, maxLength: 40 });
  const onGrid = (intent, { givens }) =>
    'square' in intent ? { ...intent, square: intent.square % givens.length } : intent;

  it('reports each change of position, counts each hint, and resumes from its save', () => {
    fc.assert(
      fc.property(arbitrarySolvable(4), anyRun, ({ puzzle }, run) => {
        const play = new Play(freshRecord(puzzle));
        let hints = 0;
        for (const intent of run) {
          const before = play.position;
          const events = send(play, onGrid(intent, puzzle));
          hints += kindsOf(events).filter((kind) => kind === 'hinted').length;
          const { moves, played } = play.toSave(0);
          throwUnless(events.some(changesPosition)).toBe(play.position !== before);
          throwUnless(play.won).toBe(play.solved && moves[played - 1]?.kind !== 'solve');
          throwUnless(puzzle.givens[play.marks.cursor]).toBeDefined();
        }
        const resumed = new Play(parseSave(formatSave(play.toSave(0))).value);
        throwUnless([resumed.position, resumed.help.hints, resumed.canRedo]).toEqual([
          play.position,
          hints,
          play.canRedo,
        ]);
      }),
    );
  });

  it('leaves a game that hints alone can finish', () => {
    fc.assert(
      fc.property(arbitrarySolvable(4), anyRun, ({ puzzle }, run) => {
        const play = new Play(freshRecord(puzzle));
        send(play, ...run.map((intent) => onGrid(intent, puzzle)));
        send(play, ...Array(12 * puzzle.givens.length).fill(HINT));
        throwUnless(play.solved).toBeTrue();
      }),
    );
  });
});
