import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { anyone } from '../access.js';
import { Badge } from '../components/badge.js';
import { Heading } from '../components/heading.js';
import { CompetitionCards, listCompetitions, type ListedCompetition } from '../contests/index.js';
import { route } from '../route.js';
import { NewCourseCard } from './new-course-card.js';
import { institutionsFor, membershipsOf, type Institution, type Membership } from './records.js';

export const HOME_ROUTE = route({
  method: 'GET',
  path: '/',
  summary: 'Your courses, and the competitions that you can see',
  allows: anyone,
  handle(request) {
    const { arena, user } = request;
    const competitions = listCompetitions(request);
    if (!user) return { title: 'Welcome', body: <WelcomePage competitions={competitions} />, json: { courses: [] } };
    const courses = membershipsOf(arena, user.id);
    return {
      title: 'Your courses',
      json: { courses },
      body: (
        <HomePage
          courses={courses}
          competitions={competitions}
          institutions={institutionsFor(request)}
          isAdmin={user.isAdmin}
        />
      ),
    };
  },
});

interface HomePageProps {
  readonly courses: readonly Membership[];
  readonly competitions: readonly ListedCompetition[];
  /** Where this person may start a course. */
  readonly institutions: readonly Institution[];
  readonly isAdmin: boolean;
}

function WelcomePage({ competitions }: Pick<HomePageProps, 'competitions'>): VNode {
  return (
    <>
      <div class="hero">
        <h1>Write a player. Watch it climb.</h1>
        <p>
          Upload your program, see at once whether it works, and let it play all term against your class and other
          universities.
        </p>
        <a class="button" href="/sign-in">
          Sign in to take part
        </a>
      </div>
      <CompetitionCards competitions={competitions} />
    </>
  );
}

function HomePage({ courses, competitions, institutions, isAdmin }: HomePageProps): VNode {
  const none = isAdmin ? (
    <>
      You teach no course. All courses are under <a href="/admin">Admin</a>.
    </>
  ) : (
    'You are in no course. Ask your instructor for a link.'
  );
  return (
    <>
      <Heading title="Your courses">{courses.length === 0 && none}</Heading>
      <div class="cards">
        {courses.map((membership) => (
          <CourseCard {...membership} />
        ))}
      </div>
      <CompetitionCards competitions={competitions} />
      {!isAdmin && <NewCourseCard institutions={institutions} />}
    </>
  );
}

function CourseCard({ course, team }: Membership): VNode {
  return (
    <Card title={<a href={`/courses/${course.id}`}>{course.name}</a>}>
      <p class="muted">{course.institution}</p>
      <p>
        {team ? (
          <>
            You play as <a href={`/teams/${team.id}`}>{team.pseudonym}</a>.
          </>
        ) : (
          <Badge>Instructor</Badge>
        )}
      </p>
    </Card>
  );
}
