/** The outcome of work that bad input can spoil. */
export type Result<Value, Fault> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Fault };

/** Wraps the product of work that succeeded. */
export function success<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

/** Wraps the reason why work could not be done. */
export function failure<Fault>(error: Fault): Result<never, Fault> {
  return { ok: false, error };
}
