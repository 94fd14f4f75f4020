import { makeOffer, opensAsItIs, withSide } from '../../../../src/snake/import/core/offer.ts';
import { describeChoice, describeRefusal } from '../../../../src/snake/import/view/offer-wording.ts';

const offerOf = (text) => makeOffer(new TextEncoder().encode(text));
/** Each choice as its side, whether it is as written, and its least side. */
const choicesOf = (text) =>
  offerOf(text).choices.map(({ imported, asWritten, leastSide }) => [
    imported.board.columns,
    asWritten,
    leastSide,
  ]);
const refusalOf = (text) => describeRefusal(offerOf(text)).map(({ message }) => message);

describe('The offer of an import', () => {
  it('has one choice for a clear file, and none for a plain one', () => {
    expect(choicesOf('5\n3,12\n')).toEqual([[5, false, null]]);
    expect(choicesOf('5\n3 12\n')).toEqual([]);
    expect(choicesOf('100\n')).toEqual([]);
  });

  it('puts a legal file as written before what else it may mean', () => {
    expect(choicesOf('25\n3 12\n')).toEqual([
      [25, true, null],
      [5, false, null],
    ]);
    expect(choicesOf('4\n1 5\n2 6\n3 7\n9 8\n')).toEqual([
      [4, true, null],
      [3, false, 3],
    ]);
  });

  it('offers a named size as the side too, with no advice meant for the terminal', () => {
    const text = '{"size": 25, "ladders": {"3": 12}}';
    expect(choicesOf(text)).toEqual([
      [5, false, null],
      [25, false, null],
    ]);
    expect(offerOf(text).choices.map(describeChoice).join()).not.toContain('--side');
  });

  it('leaves a missing side open, from the smallest that holds the jumps', () => {
    const offer = offerOf('3 -> 17\n12 -> 4\n');
    expect(choicesOf(offer.text)).toEqual([[10, false, 5]]);
    expect(withSide(offer, offer.choices[0], 7).imported.board.columns).toBe(7);
    expect(choicesOf('3 -> 130\n')).toEqual([[12, false, 12]]);
  });

  it('offers no import of a plain mistake', () => {
    for (const text of ['10 4\n', '10 4 20 7\n'])
      expect([choicesOf(text), offerOf(text).cause]).toEqual([[], null]);
  });

  it('gives the cause for a foreign file, and the faults for one of ours', () => {
    expect(refusalOf('rows=7\ncols=5\n3 36\n')).toEqual([
      'square 36 is outside the board, which runs from 1 to 35',
    ]);
    expect(refusalOf('5\n3,12\n12,3\n')).toEqual([jasmine.stringContaining('loop')]);
    expect(refusalOf('{"size": 50, "ladders": {"3": 12}}')).toEqual([
      'a board of 50 squares needs its columns and rows; give them by name',
    ]);
    expect(refusalOf('5\n3 99\n')).toEqual([jasmine.stringContaining('outside the board')]);
  });

  it('lets the editor open a board of ours with a plain fault, but no misread one', () => {
    for (const text of ['5\n3 99\n', '5\n3 8\n8 14\n', '5\n3 8\n8 3\n', '5\n3 8\n4\n', '5\n3 8\n4 1o\n', ''])
      expect(opensAsItIs(offerOf(text)))
        .withContext(text)
        .toBeTrue();
    for (const text of ['5\n3,12\n', '5\nL 3 12\n', '7 5\n3 12\n', '25\n3 12\n', '5\n3,12\n12,3\n'])
      expect(opensAsItIs(offerOf(text)))
        .withContext(text)
        .toBeFalse();
  });
});
