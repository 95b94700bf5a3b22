import { html } from '@ludus/viewer';
import { anyone } from '../access.js';
import { competitionCards } from '../contests/index.js';
import { badge, card, heading } from '../components/form.js';
import { route } from '../route.js';
import { newCourseCard } from './courses.js';
import { membershipsOf } from './records.js';

const WELCOME = html`<div class="hero">
  <h1>Write a player. Watch it climb.</h1>
  <p>
    Upload your program, see at once whether it works, and let it play all term against your class and other
    universities.
  </p>
  <a class="button" href="/sign-in">Sign in to take part</a>
</div>`;

export const HOME_ROUTE = route({
  method: 'GET',
  path: '/',
  summary: 'Your courses, and the competitions that you can see',
  allows: anyone,
  handle(request) {
    const { arena, user } = request;
    const competitions = html`<h2>Competitions</h2>
      ${competitionCards(arena, user)}`;
    if (!user) return { title: 'Welcome', body: html`${WELCOME}${competitions}`, json: { courses: [] } };
    const courses = membershipsOf(arena, user.id);
    const cards = courses.map(({ course, team }) =>
      card(
        html`<a href="/courses/${course.id}">${course.name}</a>`,
        html`<p class="muted">${course.institution}</p>
          <p>${team ? html`You play as <a href="/teams/${team.id}">${team.pseudonym}</a>.` : badge('Instructor')}</p>`,
      ),
    );
    const none = user.isAdmin
      ? html`You teach no course. All courses are under <a href="/admin">Admin</a>.`
      : 'You are in no course. Ask your instructor for a link.';
    const newCourse = !user.isAdmin && newCourseCard(request);
    return {
      title: 'Your courses',
      json: { courses },
      body: html`${heading('Your courses', courses.length === 0 && none)}
        <div class="cards">${cards}</div>
        ${competitions}${newCourse}`,
    };
  },
});
