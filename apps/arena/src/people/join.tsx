// Where every link leads. Opening one changes nothing, because mail programs open links to preview them.
import { InputError, isInputError, plural } from '@ludus/core';
import type { VNode } from 'preact';
import * as z from 'zod';
import { anyone } from '../access.js';
import type { Arena } from '../arena.js';
import { CampusButtons, campusesOf } from '../campus/campuses.js';
import { route, type Answer, type Requester, type User } from '../route.js';
import { hashPassword } from '../secrets.js';
import { loginInput, nameInput, passwordInput, tickInput } from './inputs.js';
import { DeadLinkPage, JoinCourseForm, JoinPage, JoinTeamForm, NewAccountForm, NewPasswordForm } from './join-page.js';
import { readLink, spendLink, type Grant } from './links.js';
import {
  accountOf,
  courseById,
  enrol,
  found,
  memberOf,
  moveToTeam,
  setPassword,
  teamById,
  teammates,
  wouldLoseWork,
} from './records.js';

const typed = z.object({
  name: z.string().default(''),
  login: z.string().default(''),
  password: z.string().default(''),
  discard: tickInput,
});
type Typed = z.infer<typeof typed>;

const DEAD: Answer = {
  title: 'This link does not work',
  status: 404,
  json: { error: { message: 'This link has been used, has been replaced, or has run out.' } },
  body: <DeadLinkPage />,
};

const tokenOf = ({ params }: Requester): string => params['token'] ?? '';

export const JOIN_ROUTES = [
  route({
    method: 'GET',
    path: '/join/:token',
    summary: 'See what a link is for',
    allows: anyone,
    handle(request) {
      const grant = readLink(request.arena, tokenOf(request));
      return grant ? joinPage(request, grant) : DEAD;
    },
  }),
  route({
    method: 'POST',
    path: '/join/:token',
    summary: 'Use a link: make an account, choose a password, or join a course or a team',
    allows: anyone,
    limit: 'sign-in',
    input: typed,
    async handle(request) {
      const { arena, input } = request;
      const grant = readLink(arena, tokenOf(request));
      if (!grant) return DEAD;
      try {
        const needsPassword =
          grant.kind === 'administrator' || grant.kind === 'password' || (!request.user && grant.kind !== 'team');
        const hash = needsPassword ? await hashPassword(valid(passwordInput, input.password)) : '';
        return arena.db.transaction(() => {
          // Somebody else may have used it while the password was being hashed.
          if (!readLink(arena, tokenOf(request))) return DEAD;
          const answer = redeem(request, grant, input, hash);
          spendLink(arena, tokenOf(request));
          return answer;
        });
      } catch (error) {
        if (!isInputError(error)) throw error;
        return {
          ...joinPage(request, grant, input, error.message),
          status: 400,
          json: { error: { message: error.message } },
        };
      }
    },
  }),
];

function redeem({ arena, user }: Requester, grant: Grant, input: Typed, hash: string): Answer {
  if (grant.kind === 'password') {
    setPassword(arena, grant.user, hash);
    return { redirect: '/', session: grant.user, json: { user: grant.user } };
  }
  if (grant.kind === 'administrator') {
    const { id } = createAccount(arena, input, hash);
    arena.db.run('UPDATE users SET is_admin = 1 WHERE id = ?', id);
    return { redirect: '/admin', session: id, json: { user: id } };
  }
  if (grant.kind === 'team') {
    const member = user && memberOf(arena, grant.course, user.id);
    if (member?.role !== 'student') throw new InputError('Only a student of the course can join one of its teams.');
    if (member.team === grant.team)
      throw new InputError('You are in this team already. Send the link to your teammate.');
    const { teamSize } = courseById(arena, grant.course);
    if (teammates(arena, grant.team).length >= teamSize)
      throw new InputError(`This team is full: the course allows ${plural(teamSize, 'student')} in a team.`);
    if (wouldLoseWork(arena, member) && !input.discard)
      throw new InputError('Joining deletes what you have uploaded on your own. Tick the box to agree.');
    moveToTeam(arena, grant.course, member, grant.team);
    return { redirect: `/teams/${grant.team}`, json: { team: grant.team } };
  }
  const role = grant.kind === 'class' ? 'student' : grant.kind;
  if (user && grant.kind !== 'class' && memberOf(arena, grant.course, user.id))
    throw new InputError('You are in this course already. The link still works for somebody who is not.');
  const person = user ?? createAccount(arena, input, hash);
  enrol(arena, grant.course, person, role);
  const json = { user: person.id, course: grant.course };
  return { redirect: `/courses/${grant.course}`, json, ...(!user && { session: person.id }) };
}

function createAccount(arena: Arena, input: Typed, hash: string): Pick<User, 'id' | 'name'> {
  const name = valid(nameInput, input.name);
  const login = valid(loginInput, input.login);
  if (accountOf(arena, login))
    throw new InputError(
      `There is an account for ${login} already. If it is yours, sign in first. If not, choose another user name.`,
    );
  return {
    name,
    id: arena.db.run('INSERT INTO users (login, name, password_hash) VALUES (?, ?, ?)', login, name, hash).id,
  };
}

function valid(schema: z.ZodType<string>, text: string): string {
  const result = schema.safeParse(text);
  if (!result.success) throw new InputError(result.error.issues[0]?.message);
  return result.data;
}

function joinPage(requester: Requester, grant: Grant, input?: Typed, problem?: string): Answer {
  const { title, lead, form } = offerOf(requester, grant, input);
  return {
    title,
    json: { kind: grant.kind },
    body: (
      <JoinPage title={title} lead={lead} problem={problem}>
        {form}
      </JoinPage>
    ),
  };
}

function offerOf(requester: Requester, grant: Grant, input?: Typed): { title: string; lead: string; form: VNode } {
  const { arena, user } = requester;
  const here = `/join/${tokenOf(requester)}`;
  if (grant.kind === 'administrator')
    return {
      title: 'Set up the arena',
      lead: "Make the administrator's account. Then you can add institutions and courses.",
      form: <NewAccountForm here={here} typed={input} />,
    };
  if (grant.kind === 'password') {
    const { name, login } = found(
      arena.db.get<User>('SELECT name, login FROM users WHERE id = ?', grant.user),
      'person',
    );
    return {
      title: `Welcome, ${name}`,
      lead: `Choose a password. From now on, sign in as ${login}.`,
      form: (
        <>
          <NewPasswordForm here={here} />
          <CampusButtons
            campuses={campusesOf(arena)}
            query={{ link: tokenOf(requester) }}
            verb="Or use the sign-in of"
          />
        </>
      ),
    };
  }
  const course = courseById(arena, grant.course);
  if (grant.kind === 'team') {
    const member = user && memberOf(arena, course.id, user.id);
    return {
      title: `Join the team ${teamById(arena, grant.team).pseudonym}`,
      lead: `You will leave your present team in ${course.name}. Teammates share their code and their results.`,
      form: <JoinTeamForm here={here} user={user} losesWork={member !== undefined && wouldLoseWork(arena, member)} />,
    };
  }
  return {
    title: `Join ${course.name}`,
    lead: `${course.institution} invites you as ${grant.kind === 'instructor' || grant.kind === 'assistant' ? `an ${grant.kind}` : 'a student'}.`,
    form: <JoinCourseForm here={here} user={user} typed={input} />,
  };
}
