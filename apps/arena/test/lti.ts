// An arena and a stand-in LMS that know each other. Everyone here is made up.
import { afterAll, expect } from 'vitest';
import { addCast, startArena } from './arena.js';
import { client, settingsWith } from './course.js';
import { startLms } from './lms/index.mjs';

const started = [];
afterAll(() => Promise.all(started.map((lms) => lms.close())));

export async function openLms(kind: 'canvas' | 'moodle', pageSize = 2) {
  const lms = await startLms({ kind, pageSize });
  started.push(lms);
  return lms;
}

/** Registered by Dynamic Registration, with its deployment allowed. */
export async function registered(kind: 'canvas' | 'moodle') {
  const [site, lms] = [await startArena(), await openLms(kind)];
  const cast = addCast(site.arena);
  const admin = client(site.url, site.as(cast.users.admin).cookie);
  const { link } = await admin.ok('/admin/institutions/1/lms/invitations', {});
  const offer = Object.fromEntries(new URL(lms.registrationUrl(link)).searchParams);
  const { id } = await client(site.url, '').ok(link, offer);
  if (kind === 'canvas')
    await admin.ok(`/admin/lms/${id}/deployments`, { deployment: lms.deploymentId, allowed: true });
  const course = lms.addCourse({ title: 'A made-up course' });

  /** Follows a launch to its end. `step` answers a question on the way. */
  async function launch(person, options = {}, from = course) {
    const begun = await from.launch(person, options);
    let { cookie, response } = begun;
    const here = response.headers.get('location');
    const visit = async (path: string, body?: Record<string, string>) => {
      const sent = body && { method: 'POST', body: new URLSearchParams(body) };
      response = await fetch(site.url + path, { redirect: 'manual', headers: { cookie }, ...sent });
      for (const set of response.headers.getSetCookie()) cookie = `${set.split(';')[0]}; ${cookie}`;
      return state();
    };
    const state = async () => ({
      ...client(site.url, cookie),
      ...{ status: response.status, to: response.headers.get('location'), text: await response.text() },
      step: (question: string, body: Record<string, string>) => visit(`${here}/${question}`, body),
    });
    return here ? visit(here) : state();
  }
  return { site, cast, lms, course, admin, launch, link, offer };
}

/** And an instructor has connected its course, as the arena's third, set it up and linked stage 1. */
export async function connected(kind: 'canvas' | 'moodle', settings = settingsWith()) {
  const all = await registered(kind);
  const { lms, course, launch } = all;
  const teacher = course.addPerson({ name: 'Teacher Bird', email: 'teacher@example.edu', role: 'instructor' });
  const instructor = await (await launch(teacher)).step('course', { name: 'A made-up course' });
  expect(instructor.to).toBe('/courses/3');
  await instructor.ok('/courses/3/assignments/start', { game: 'quoridor', languages: ['js'] });
  await instructor.ok('/courses/3/assignments/text', { settings });
  async function link(stage: number) {
    const chooser = await launch(teacher, { deepLinking: true });
    const ticket = /name="ticket" value="([^"]+)"/.exec(chooser.text)![1];
    const { url, token } = await chooser.ok('/lti/choose', { ticket, stages: [String(stage)] });
    expect((await lms.returnDeepLink(url, token)).status).toBe(200);
    return course.links.at(-1);
  }
  const student = (name: string, fields = {}) =>
    course.addPerson({ name, email: `${name.replace(/\W/g, '')}@example.edu`, role: 'student', ...fields });
  return { ...all, teacher, instructor, student, linkStage: link, first: await link(1) };
}
