// From a link in an LMS to a signed-in page of the right course.
import { InputError } from '@ludus/core';
import { studioProblem } from '@ludus/studio';
import * as z from 'zod';
import { anyone, roleIn } from '../access.js';
import type { Arena } from '../arena.js';
import { languagesOf, openAssignments, stagePath } from '../assignments/course.js';
import { handInsOf } from '../assignments/hand-ins.js';
import { releasedGrades } from '../assignments/settle.js';
import { studioLanguages, studioPath } from '../assignments/starters.js';
import { addAccount, addIdentity, emailOf, noteUse, userWith, type Identity } from '../people/identities.js';
import { idInput, nameInput, zoneInput } from '../people/inputs.js';
import { addCourse, courseById, enrol, found, me, membershipsOf } from '../people/records.js';
import { studentOf } from '../people/students.js';
import { HttpError } from '../platform/http-error.js';
import { Tickets } from '../platform/tickets.js';
import { wake } from '../platform/worker.js';
import { route, type Answer, type RouteRequest } from '../route.js';
import { newToken } from '../secrets.js';
import { admit, connect, lmsCourseOf, mayHaveAccount, noteServices } from './admit.js';
import { choosePage } from './deep-link.js';
import { ConnectPage, NewWindowPage, WhichAccountPage } from './launch-pages.js';
import { readLaunch, refusal, type Launch } from './launch-token.js';
import { platformById, publicKey, toolAddresses, type Platform } from './platforms.js';

const LOGINS = new Tickets<{ platform: number; nonce: string }>('lti-login');
/** Those that have been believed, and wait for the answer to a question. */
const LAUNCHES = new Tickets<Launch>('lti-launch');

const text = z.string().max(10_000);
const loginFields = z.object({
  iss: text,
  login_hint: text,
  target_link_uri: text,
  lti_message_hint: text.optional(),
  client_id: text.optional(),
});

const identityOf = ({ platform, subject }: Launch): Identity => ({ by: 'platform', id: platform, subject });

export const LAUNCH_ROUTES = [
  route({
    method: 'GET',
    path: '/lti/keys',
    summary: "The arena's public key, for an LMS",
    allows: anyone,
    handle: async ({ arena }) => ({ json: { keys: [await publicKey(arena)] } }),
  }),
  ...(['GET', 'POST'] as const).map((method) =>
    route({
      ...{ method, path: '/lti/login', summary: 'Where an LMS begins a launch' },
      ...{ allows: anyone, framed: true, crossSite: true, input: loginFields, handle: logIn },
    }),
  ),
  route({
    method: 'POST',
    path: '/lti/launch',
    summary: 'Where an LMS sends its signed launch',
    allows: anyone,
    framed: true,
    crossSite: true,
    input: z.object({ state: text.default(''), id_token: z.string().optional(), error: text.optional() }),
    async handle(request) {
      const { arena, input } = request;
      if (!request.hasProof(input.state))
        throw refusal('it was begun in another browser, or this one has kept back its cookie');
      const login = LOGINS.spend(arena, input.state);
      const platform = login && platformById(arena, login.platform);
      if (!login || !platform) throw refusal('it has been used already, or has run out');
      if (input.id_token === undefined)
        throw refusal(`${platform.name} did not sign you in (${input.error ?? 'no reason given'})`);
      const launch = await readLaunch(arena, platform, input.id_token, login.nonce);
      const lms = lmsCourseOf(arena, launch);
      if (lms) noteServices(arena, lms, launch);
      if (launch.linking) return choosePage(arena, launch, lms);
      if (launch.role === undefined || launch.role === 'designer')
        throw new HttpError(
          403,
          'Ludus is open to the students, assistants and instructors of this course, and your LMS says that you are none of those.',
        );
      if (!lms && launch.role !== 'instructor')
        throw new HttpError(403, 'Your instructor has not set Ludus up for this course yet. Try again later.');
      // Only after a redirect does the browser say who is signed in here.
      const ticket = LAUNCHES.issue(arena, launch);
      return { redirect: `/lti/continue/${ticket}`, proof: ticket };
    },
  }),
  route({
    method: 'GET',
    path: '/lti/continue/:ticket',
    summary: 'The end of a launch. At a first one, it may ask which account or which course is meant',
    allows: anyone,
    handle(request) {
      const { arena, user } = request;
      const launch = launchOf(request);
      const known = userWith(arena, identityOf(launch));
      if (known !== undefined) return proceed(request, launch, known);
      const isOther =
        user &&
        arena.db.get('SELECT 1 FROM identities WHERE user_id = ? AND platform_id = ?', user.id, launch.platform);
      const signedIn = isOther ? undefined : user;
      if (!signedIn && !mayHaveAccount(arena, emailOf(launch)))
        return proceed(request, launch, addAccount(arena, identityOf(launch), launch));
      return {
        ...{ title: 'Your first visit', json: { ask: 'account' } },
        body: <WhichAccountPage here={hereOf(request)} launch={launch} user={signedIn} />,
      };
    },
  }),
  route({
    method: 'POST',
    path: '/lti/continue/:ticket/account',
    summary: 'Say whether launches are to lead to a new account, or to the one that is signed in',
    allows: anyone,
    input: z.object({ account: z.enum(['new', 'signed-in']) }),
    handle(request) {
      const { arena, user, input } = request;
      const launch = launchOf(request);
      const identity = identityOf(launch);
      if (input.account === 'new')
        return proceed(request, launch, userWith(arena, identity) ?? addAccount(arena, identity, launch));
      if (!user) throw new InputError('Sign in to that account first.');
      addIdentity(arena, user.id, identity);
      return proceed(request, launch, user.id);
    },
  }),
  route({
    method: 'POST',
    path: '/lti/continue/:ticket/course',
    summary: "Connect the LMS's course to one that you teach, or to a new one",
    allows: anyone,
    input: z.object({ course: idInput.optional(), name: nameInput.optional(), timezone: zoneInput.default('UTC') }),
    handle(request) {
      const { arena, input } = request;
      const launch = launchOf(request);
      if (launch.role !== 'instructor' || !request.user || userWith(arena, identityOf(launch)) !== request.user.id)
        throw refusal('somebody else has signed in since');
      if (input.course !== undefined && roleIn(request, input.course) !== 'instructor')
        throw new InputError('You do not teach that course.');
      if (!lmsCourseOf(arena, launch))
        arena.db.transaction(() => {
          const { institution_id: institution } = found(platformById(arena, launch.platform), 'LMS');
          const course =
            input.course ?? addCourse(arena, institution, found(input.name, 'name for the course'), input.timezone);
          enrol(arena, course, me(request), 'instructor');
          connect(arena, launch, course);
        });
      return proceed(request, launch, me(request).id);
    },
  }),
];

function logIn({ arena, input, isFramed }: RouteRequest<z.infer<typeof loginFields>>): Answer {
  const { iss, client_id: client = null, login_hint, lti_message_hint, target_link_uri: target } = input;
  const [platform, another] = arena.db.all<Platform>(
    'SELECT * FROM platforms WHERE issuer = ? AND client_id = coalesce(?, client_id)',
    iss,
    client,
  );
  if (!platform || another)
    throw new HttpError(403, "This LMS is not registered with this arena. Tell the arena's administrator.");
  const addresses = toolAddresses(arena);
  // A frame gets no cookies of ours, and no room for the studio. Choosing stages has to end in the frame that asked.
  if (isFramed && target !== addresses.choose) {
    const again = `/lti/login?${new URLSearchParams(input).toString()}`;
    return { title: 'Open Ludus', body: <NewWindowPage address={again} /> };
  }
  const nonce = newToken();
  const state = LOGINS.issue(arena, { platform: platform.id, nonce });
  const url = new URL(platform.auth_url);
  const fields = {
    ...{ scope: 'openid', response_type: 'id_token', response_mode: 'form_post', prompt: 'none', state, nonce },
    ...{ client_id: platform.client_id, redirect_uri: addresses.launch, login_hint, lti_message_hint },
  };
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) url.searchParams.set(name, value);
  return { redirect: url.href, proof: state };
}

const hereOf = ({ params }: RouteRequest<unknown>): string => `/lti/continue/${params.ticket}`;

function launchOf({ arena, params: { ticket = '' }, hasProof }: RouteRequest<unknown>): Launch {
  const launch = hasProof(ticket) ? LAUNCHES.read(arena, ticket) : undefined;
  if (!launch) throw refusal('it has been used already, or has run out');
  return launch;
}

async function proceed(request: RouteRequest<unknown>, launch: Launch, user: number): Promise<Answer> {
  const { arena } = request;
  const lms = lmsCourseOf(arena, launch);
  noteUse(arena, identityOf(launch));
  if (!lms) {
    const courses = membershipsOf(arena, user).filter(({ role, course }) => role === 'instructor' && !course.closed);
    const body = (
      <ConnectPage here={hereOf(request)} title={launch.context.title} courses={courses.map(({ course }) => course)} />
    );
    return { title: 'Connect your course', body, session: user, json: { ask: 'course' } };
  }
  arena.db.transaction(() => {
    LAUNCHES.spend(arena, request.params.ticket ?? '');
    noteServices(arena, lms, launch);
    if (!courseById(arena, lms.course_id).closed) admit(arena, lms, user, launch);
  });
  wake(arena);
  return { redirect: await destination(arena, lms.course_id, user, launch.stage), session: user };
}

/** A student who has nothing to look at yet goes straight to work. */
async function destination(arena: Arena, course: number, user: number, stage: number | undefined): Promise<string> {
  const assignments = await openAssignments(arena, course);
  if (stage === undefined || !assignments?.syllabus.stages.some(({ number }) => number === stage))
    return `/courses/${course}`;
  const student = studentOf(arena, course, user);
  const [language] = studioLanguages(assignments.row);
  const isNew =
    student?.dropped === 0 &&
    handInsOf(arena, [student], stage).length === 0 &&
    !releasedGrades(assignments, student.id).has(stage);
  const isOnlyWay = language !== undefined && languagesOf(assignments.row).length === 1;
  return isNew && isOnlyWay && (await studioProblem(language)) === undefined
    ? studioPath(course, language, stage)
    : stagePath(course, stage);
}
