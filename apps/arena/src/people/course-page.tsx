import { plural } from '@ludus/core';
import { html, type Content } from '@ludus/viewer';
import { roleIn } from '../access.js';
import type { Arena } from '../arena.js';
import { competitionCards } from '../contests/index.js';
import { badge, card, checkbox, field, form, heading, hidden, select, table } from '../components/form.js';
import type { Answer, Requester } from '../route.js';
import { courseById, me, membersOf, teamById, teamsOf, type CourseRow, type Member } from './records.js';

/** Instructors see everyone. Students and the administrator see who teaches, and a student sees their own team. */
export function coursePage(requester: Requester): Answer {
  const { arena } = requester;
  const user = me(requester);
  const course = courseById(arena, requester.id('course'));
  const here = `/courses/${course.id}`;
  const teaches = roleIn(requester, course.id) === 'instructor';
  const members = membersOf(arena, course.id);
  const instructors = members.filter(({ role }) => role === 'instructor');
  const students = members.filter(({ role }) => role === 'student');
  const teamId = students.find(({ id }) => id === user.id)?.team;
  const team = teamId ? teamById(arena, teamId) : undefined;
  const names = instructors.map(({ name }) => name);

  const staff = card('Instructors', [
    instructors.length === 0
      ? html`<p>Nobody teaches this course yet.</p>`
      : table(
          'People who teach',
          ['Name', 'Login'],
          instructors.map(({ id, name, login }) => [
            name,
            html`<div class="actions">${login}${user.isAdmin && form(`${here}/people/${id}/remove`, 'Remove')}</div>`,
          ]),
        ),
    form(`${here}/invitations`, 'Invite an instructor', hidden('role', 'instructor'), { look: 'plain' }),
  ]);
  return {
    title: course.name,
    json: { course, instructors: names, team, ...(teaches && { students, teams: teamsOf(arena, course.id) }) },
    body: html`${heading(course.name, [course.institution, names.length > 0 && ` · taught by ${names.join(', ')}`], [['/', 'Your courses']])}
      ${team && html`<p class="notice">In public your team is called <strong>${team.pseudonym}</strong>. <a href="/teams/${team.id}">See your team</a></p>`}
      <h2>Competitions</h2>
      ${competitionCards(arena, user, course.id)}
      ${teaches && html`<p><a class="button" href="${here}/competitions/new">Open a competition</a></p>`}
      ${teaches && classSection(arena, course, students)} ${(teaches || user.isAdmin) && staff}`,
  };
}

function classSection(arena: Arena, course: CourseRow, students: readonly Member[]): Content {
  const here = `/courses/${course.id}`;
  const teams = teamsOf(arena, course.id);
  const pseudonyms = new Map(teams.map(({ id, pseudonym }) => [id, pseudonym]));
  const rows = students.map(({ id, name, login, team, hasPassword }) => [
    html`${name} ${!hasPassword && badge('Not joined yet')}<br /><small class="muted">${login}</small>`,
    team !== null && html`<a href="/teams/${team}">${pseudonyms.get(team)}</a>`,
    form(`${here}/people/${id}/link`, 'New link'),
  ]);
  const hasLink =
    arena.db.get(
      `SELECT 1 FROM links WHERE course_id = ? AND kind = 'class' AND expires_at > ?`,
      course.id,
      Date.now(),
    ) !== undefined;
  return html`<h2>${students.length === 0 ? 'Students' : plural(students.length, 'student')}</h2>
    <div class="cards">
      ${card(
        'One link for the class',
        html`<p>Anyone who has it can join as a student. A new link replaces the last one.</p>
          <div class="actions">
            ${form(`${here}/invitations`, 'Invite students', hidden('role', 'student'))}
            ${hasLink && form(`${here}/invitations/cancel`, 'Cancel the link')}
          </div>`,
      )}
      ${card(
        'Or a link for each student',
        form(
          `${here}/roster`,
          'Download their links',
          field('Roster', 'roster', {
            type: 'file',
            hint: 'A CSV file from your LMS, or one with the columns name and email.',
            attributes: { accept: '.csv,.tsv,.txt' },
          }),
          { files: true },
        ),
      )}
      ${card(
        'Size of teams',
        form(
          `${here}/settings`,
          'Save the size',
          field('Largest team that students may form', 'teamSize', {
            type: 'number',
            value: course.teamSize,
            hint: 'With 1, only you can form teams.',
            attributes: { min: 1, max: 20 },
          }),
          { look: 'plain' },
        ),
      )}
    </div>
    ${
      students.length > 0 && [
        table('Class list', ['Student', 'Team', 'Password'], rows),
        card(
          'Form a team',
          form(`${here}/teams`, 'Move the student', [
            select(
              'Student to move',
              'user',
              students.map(({ id, name, login }) => [id, `${name} (${login})`]),
            ),
            select('Into', 'team', [
              ['new', 'A new team of their own'],
              ...teams.map(({ id, name, pseudonym }) => [id, `${name} (${pseudonym})`] as const),
            ]),
            checkbox('If that leaves a team empty, delete its uploads', 'discard'),
          ]),
        ),
      ]
    }`;
}
