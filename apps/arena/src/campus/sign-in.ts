// Signing in through a campus, and connecting that to an account.
import { InputError } from '@ludus/core';
import * as z from 'zod';
import { anyone } from '../access.js';
import type { Arena } from '../arena.js';
import {
  addAccount,
  addIdentity,
  emailOf,
  isUnclaimed,
  noteUse,
  userWith,
  type Identity,
} from '../people/identities.js';
import { nextInput, tickInput } from '../people/inputs.js';
import { readLink } from '../people/links.js';
import { accountOf, found, me } from '../people/records.js';
import { Tickets } from '../platform/tickets.js';
import { route, type Requester } from '../route.js';
import { campusesOf, type Campus } from './campuses.js';
import { newAttempt, personFrom, signInAddress, type Attempt, type CampusPerson } from './provider.js';

interface SignIn extends Attempt {
  readonly campus: number;
  readonly next: string;
  /** The account that it is to be connected to, which was signed in or whose personal link was held. */
  readonly account?: { readonly user: number; readonly isSignedIn: boolean };
}

const SIGN_INS = new Tickets<SignIn>('campus');

const campusById = (arena: Arena, id: number): Campus =>
  found(
    campusesOf(arena).find((one) => one.id === id),
    'campus sign-in',
  );

export const SIGN_IN_ROUTES = [
  route({
    method: 'GET',
    path: '/campus/:campus',
    summary: "Go to a campus's sign-in. With `connect` or a personal `link`, it will lead to that account from then on",
    allows: anyone,
    limit: 'sign-in',
    input: z.object({ next: nextInput, connect: tickInput, link: z.string().max(100).optional() }),
    async handle(request) {
      const { arena, input } = request;
      const campus = campusById(arena, request.id('campus'));
      const isConnecting = input.connect || input.link !== undefined;
      if (isConnecting && request.isCrossSite) throw new InputError("Start this from the arena's own page.");
      const attempt = newAttempt();
      const account = isConnecting ? accountToConnect(request, input.link) : undefined;
      const state = SIGN_INS.issue(arena, { ...attempt, campus: campus.id, next: input.next, account });
      return { redirect: await signInAddress(arena, campus, state, attempt), proof: state };
    },
  }),
  route({
    method: 'GET',
    path: '/campus/return',
    summary: "Where a campus's sign-in sends the browser back to",
    allows: anyone,
    input: z.object({ state: z.string().default('') }).catchall(z.string()),
    async handle(request) {
      const { arena, input } = request;
      const signIn = request.hasProof(input.state) ? SIGN_INS.spend(arena, input.state) : undefined;
      if (!signIn || (signIn.account?.isSignedIn && signIn.account.user !== request.user?.id))
        throw new InputError('This sign-in has run out, or was begun in another browser. Start it again.');
      const person = await personFrom(arena, campusById(arena, signIn.campus), input, signIn);
      const identity: Identity = { by: 'campus', id: signIn.campus, subject: person.subject };
      const user = arena.db.transaction(() => {
        const id = accountFor(arena, identity, person, signIn.account?.user);
        noteUse(arena, identity);
        return id;
      });
      return { redirect: signIn.account?.isSignedIn ? '/account?saved=sign-in' : signIn.next, session: user };
    },
  }),
];

function accountToConnect(requester: Requester, link: string | undefined): SignIn['account'] {
  if (link === undefined && requester.user) return { user: me(requester).id, isSignedIn: true };
  const grant = readLink(requester.arena, link ?? '');
  if (grant?.kind !== 'password') throw new InputError('Sign in first, or ask for a new personal link.');
  return { user: grant.user, isSignedIn: false };
}

/** An account that somebody can get into already is never joined by its email: whoever made it may not be this person. */
function accountFor(arena: Arena, identity: Identity, person: CampusPerson, chosen: number | undefined): number {
  const known = userWith(arena, identity);
  if (known !== undefined && chosen === undefined) return known;
  const email = emailOf(person);
  const listed = person.isVerified && email !== undefined ? accountOf(arena, email)?.id : undefined;
  const user = chosen ?? listed;
  if (user === undefined) return addAccount(arena, identity, person, person.isVerified);
  if (chosen === undefined && !isUnclaimed(arena, user))
    throw new InputError(
      `There is an account for ${email} here already. Sign in to it as you did before, and connect your campus sign-in on its account page. If it is not yours, tell the arena's administrator.`,
    );
  if (known !== undefined && known !== user) dropIfUnused(arena, known);
  addIdentity(arena, user, identity);
  arena.db.run('DELETE FROM links WHERE user_id = ?', user);
  return user;
}

/** Somebody who tried the campus's button before their personal link has an empty account, which would be in the way. */
function dropIfUnused({ db }: Arena, user: number): void {
  db.run(
    `DELETE FROM users WHERE id = ? AND password_hash IS NULL AND NOT is_admin
       AND (SELECT count(*) FROM identities WHERE user_id = users.id) = 1
       AND id NOT IN (SELECT user_id FROM members UNION SELECT user_id FROM students WHERE user_id IS NOT NULL)`,
    user,
  );
}
