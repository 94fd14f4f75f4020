// The part of advice that loads late.
export { findBlame } from './blame.ts';
export { findHint } from './find-hint.ts';
