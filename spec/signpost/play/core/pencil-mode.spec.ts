import { inPencil } from '../../../../src/signpost/play/core/pencil-mode.ts';

describe('With the pencil in hand', () => {
  const marks = { cursor: 2, choice: { square: 0, backward: false, inLine: [1, 2], possible: [2] } };
  const enter = { kind: 'pick', backward: false } as const;

  it('a click or Return rules the link out', () => {
    expect(inPencil({ kind: 'pick', square: 1, backward: false }, marks)).toEqual({
      kind: 'pencil',
      square: 1,
    });
    expect(inPencil(enter, marks)).toEqual({ kind: 'pencil', square: 2 });
  });

  it('a drag rules the link out, and marks no link as one to be cut', () => {
    expect(inPencil({ kind: 'drop', square: 1 }, marks)).toEqual({ kind: 'pencil', square: 1 });
    expect(inPencil({ kind: 'aim', square: 1 }, marks)).toEqual({ kind: 'aim', square: 0 });
  });

  it('Return picks a first square as usual, and again never links its only partner', () => {
    expect(inPencil(enter, { cursor: 0, choice: null })).toBe(enter);
    expect(inPencil(enter, { ...marks, cursor: 0 })).toEqual({ kind: 'clear-choice' });
  });
});
