import type { Version } from './version.ts';

/** A linked list, so that an edit copies none of the history. */
type Stack = { readonly top: Version; readonly rest: Stack } | null;

/** The version being edited, with those that undo and redo lead to. */
export interface History {
  readonly past: Stack;
  readonly present: Version;
  readonly future: Stack;
}

/** Starts a history with nothing to undo or redo. */
export function newHistory(version: Version): History {
  return { past: null, present: version, future: null };
}

/** Adds a version, and drops any that were undone. */
export function record({ past, present }: History, version: Version): History {
  return { past: { top: present, rest: past }, present: version, future: null };
}

/** Goes one version back; null if there is none. */
export function undo({ past, present, future }: History): History | null {
  return past && { past: past.rest, present: past.top, future: { top: present, rest: future } };
}

/** Goes one version forward; null if there is none. */
export function redo({ past, present, future }: History): History | null {
  return future && { past: { top: present, rest: past }, present: future.top, future: future.rest };
}
