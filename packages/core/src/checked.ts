/** Why something was refused: a stable code for programs, and a sentence for a beginner. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  /** What happened, with the particulars: "e3v crosses the wall e3h, placed on move 7." */
  readonly message: string;
  /** The rule that was broken, in general: "Two walls may not cross." */
  readonly rule?: string;
}

/** A user's mistake is a value, never an exception. */
export type Checked<T> = { readonly ok: true; readonly value: T } | Refusal;

export function accept<T>(value: T): Checked<T> {
  return { ok: true, value };
}

export function refuse(code: string, message: string, rule?: string): Refusal {
  return rule === undefined ? { ok: false, code, message } : { ok: false, code, message, rule };
}

/** Bad usage or unreadable input. Hosts show the message as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** By name, because a game may bring a copy of core of its own, and errors also cross threads. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}

/** The accepted value. A refusal is thrown as an InputError, after `place` if one is given. */
export function unwrap<T>(checked: Checked<T>, place?: string): T {
  if (checked.ok) return checked.value;
  throw new InputError(place === undefined ? checked.message : `${place}: ${checked.message}`);
}

/** An item that has to be there. A missing one is our own bug. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}.`);
  return item;
}
