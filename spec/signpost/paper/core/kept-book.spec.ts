import { finish } from '../../../../src/common/core/task.ts';
import { KeptBook } from '../../../../src/signpost/paper/core/kept-book.ts';
import { makeBook } from '../../../../src/signpost/paper/core/make-book.ts';

const REQUEST = {
  parts: ['easy', 'medium'].map((level) => ({ level, count: 2, size: { width: 5, height: 5 } })),
  seed: 1,
};

describe('A kept book', () => {
  it('is given again with no work, until the request changes', () => {
    const kept = new KeptBook();
    const book = finish(kept.make(REQUEST));
    expect(kept.make({ ...REQUEST }).next().value).toBe(book);
    expect(finish(kept.make({ ...REQUEST, seed: 2 }))).not.toEqual(book);
  });

  it('goes on from where a dropped task stopped', () => {
    const kept = new KeptBook();
    const dropped = kept.make(REQUEST);
    for (let step = 0; step < 3; step++) dropped.next();
    dropped.return(undefined);
    expect([...kept.make(REQUEST)].length).toBe([...makeBook(REQUEST)].length - 3);
    expect(finish(kept.make(REQUEST))).toEqual(finish(makeBook(REQUEST)));
  });
});
