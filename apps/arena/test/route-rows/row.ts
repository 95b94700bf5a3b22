import type { Arena } from '../../src/arena.js';
import { ROLES, type Cast, type Role } from '../arena.js';

/** Who is let in, by "METHOD /path". Everyone else has to be turned away. */
export type Rows = Readonly<Record<string, readonly Role[]>>;

/**
 * A file of rows may also export a `seed`, which stores what its routes show and gives the values of their parameters.
 * `:course`, `:team` and `:user` are the member's already.
 */
export type Seed = (arena: Arena, cast: Cast) => Params | Promise<Params>;
export type Params = Readonly<Record<string, string | number>>;

/** For a seed to put into the member's code and printed output. Only `INSIDERS` may ever be sent it. */
export const PRIVATE_TEXT = 'private-to-the-team';

export const EVERYONE: readonly Role[] = ROLES;
export const SIGNED_IN: readonly Role[] = ROLES.filter((role) => role !== 'stranger');
export const INSIDERS: readonly Role[] = ['member', 'instructor'];
export const STUDENTS: readonly Role[] = ['member', 'classmate'];
export const STAFF: readonly Role[] = ['assistant', 'otherAssistant', 'instructor'];
export const COURSE: readonly Role[] = [...STUDENTS, ...STAFF];

/** For a seed to put into the member's hand-in; a comment on it, before its release; and a hidden case. */
export const HANDED_IN_TEXT = 'handed-in-by-the-member';
export const UNRELEASED_TEXT = 'marked-and-not-released';
export const HIDDEN_TEXT = 'kept-from-students';
