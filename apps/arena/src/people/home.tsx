import { plural } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { anyone } from '../access.js';
import { nextSteps } from '../assignments/index.js';
import { Badge } from '../components/badge.js';
import { Heading } from '../components/heading.js';
import { NextSteps, type Step } from '../components/next-steps.js';
import { CompetitionCards, listCompetitions, type ListedCompetition } from '../contests/index.js';
import { route, type Who } from '../route.js';
import { NewCourseCard } from './new-course-card.js';
import { allCourses, institutionsFor, membershipsOf, type Institution, type Membership } from './records.js';

type Place = Membership & { readonly steps: readonly Step[] };

const ROLE_NAMES = { instructor: 'Instructor', assistant: 'Assistant', student: 'Student' };

export const HOME_ROUTE = route({
  method: 'GET',
  path: '/',
  summary: 'Your courses, what to do next in each, and the competitions that you can see',
  allows: anyone,
  async handle(request) {
    const { arena, user } = request;
    const competitions = listCompetitions(request);
    if (!user) return { title: 'Welcome', body: <WelcomePage competitions={competitions} />, json: { courses: [] } };
    const courses = await Promise.all(
      membershipsOf(arena, user.id).map(async (one) => ({ ...one, steps: await nextSteps(request, one.course.id) })),
    );
    return {
      title: 'Your courses',
      json: { courses },
      body: (
        <HomePage
          courses={courses}
          competitions={competitions}
          institutions={institutionsFor(request)}
          adminSteps={user.isAdmin ? adminSteps(request) : undefined}
        />
      ),
    };
  },
});

function adminSteps(who: Who): Step[] {
  const { arena } = who;
  const unknown = arena.db.all<{ name: string; institution: number }>(
    'SELECT DISTINCT name, institution_id AS institution FROM deployments JOIN platforms ON id = platform_id WHERE NOT allowed',
  );
  const steps = unknown.map(({ name, institution }) => ({
    text: `${name} has tried to launch from a deployment that you have not allowed.`,
    href: `/admin/institutions/${institution}`,
    label: 'Look at it',
  }));
  const text =
    institutionsFor(who).length === 0
      ? 'Add your institution.'
      : allCourses(arena).length === 0
        ? "Add a course, or connect your institution's LMS."
        : 'You look after this arena: its institutions, courses, sign-in and backups.';
  return [...steps, { text, href: '/admin', label: 'Administration' }];
}

interface HomePageProps {
  readonly courses: readonly Place[];
  readonly competitions: readonly ListedCompetition[];
  /** Where this person may start a course. */
  readonly institutions: readonly Institution[];
  /** Only for an administrator. */
  readonly adminSteps?: readonly Step[];
}

function WelcomePage({ competitions }: Pick<HomePageProps, 'competitions'>): VNode {
  return (
    <>
      <div class="hero">
        <h1>Write a player. Watch it climb.</h1>
        <p>
          Write your program in the browser, hand it in, see at once whether it works, and let it play all term against
          your class and other universities.
        </p>
        <a class="button" href="/sign-in">
          Sign in to take part
        </a>
      </div>
      <CompetitionCards competitions={competitions} />
    </>
  );
}

function HomePage({ courses, competitions, institutions, adminSteps: steps }: HomePageProps): VNode {
  const closed = courses.filter(({ course }) => course.closed);
  const none = 'You are in no course. Open an assignment in your LMS, or ask your instructor for a link.';
  return (
    <>
      <Heading title="Your courses">{courses.length === 0 && !steps && none}</Heading>
      {courses.map((place) => !place.course.closed && <CourseCard {...place} />)}
      {steps && <NextSteps steps={steps} />}
      {closed.length > 0 && (
        <details>
          <summary>{plural(closed.length, 'closed course')}</summary>
          {closed.map((place) => (
            <CourseCard {...place} />
          ))}
        </details>
      )}
      <CompetitionCards competitions={competitions} />
      {!steps && institutions.length > 0 && (
        <details>
          <summary>Add a course</summary>
          <NewCourseCard institutions={institutions} />
        </details>
      )}
    </>
  );
}

function CourseCard({ course, role, team, steps }: Place): VNode {
  return (
    <Card title={<a href={`/courses/${course.id}`}>{course.name}</a>}>
      <p class="muted">
        <Badge>{ROLE_NAMES[role]}</Badge> {course.institution}
        {team && (
          <>
            {' '}
            · You play as <a href={`/teams/${team.id}`}>{team.pseudonym}</a>.
          </>
        )}
      </p>
      <NextSteps steps={steps} />
    </Card>
  );
}
