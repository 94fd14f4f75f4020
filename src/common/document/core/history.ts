/** A linked list, so that an edit copies none of the history. */
type Stack<Document> = { readonly top: Document; readonly rest: Stack<Document> } | null;

/** The document being edited, with those that undo and redo lead to. A document is never changed in place. */
export interface History<Document> {
  readonly past: Stack<Document>;
  readonly present: Document;
  readonly future: Stack<Document>;
}

/** Starts a history with nothing to undo or redo. */
export function newHistory<Document>(present: Document): History<Document> {
  return { past: null, present, future: null };
}

/** Adds a step, and drops any that were undone. */
export function record<Document>({ past, present }: History<Document>, edited: Document): History<Document> {
  return { past: { top: present, rest: past }, present: edited, future: null };
}

/** Goes one step back; null if there is none. */
export function undo<Document>({ past, present, future }: History<Document>): History<Document> | null {
  return past && { past: past.rest, present: past.top, future: { top: present, rest: future } };
}

/** Goes one step forward; null if there is none. */
export function redo<Document>({ past, present, future }: History<Document>): History<Document> | null {
  return future && { past: { top: present, rest: past }, present: future.top, future: future.rest };
}
