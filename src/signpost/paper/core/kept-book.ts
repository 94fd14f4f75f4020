import type { Result } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import type { BookEntry } from './entry.ts';
import { type BookFault, type BookRequest, makeBook } from './make-book.ts';

type Book = Result<BookEntry[], BookFault>;

/** Keeps the last book that was asked for, finished or half made, so that asking again repeats no work. */
export class KeptBook {
  #last: { readonly key: string; readonly task: Task<Book>; book?: Book } | undefined;

  /** Makes a book, or goes on with it from where an earlier call was dropped. */
  *make(request: BookRequest): Task<Book> {
    const key = JSON.stringify(request);
    if (this.#last?.key !== key) this.#last = { key, task: makeBook(request) };
    const last = this.#last;
    // `yield*` would end the kept task when this one is dropped.
    while (!last.book) {
      const step = last.task.next();
      if (step.done) last.book = step.value;
      else yield step.value;
    }
    return last.book;
  }
}
