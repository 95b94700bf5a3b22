import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Form } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Table } from '../components/table.js';
import { LoginField, NameField } from './fields.js';
import { NewCourseCard } from './new-course-card.js';
import type { CourseRow, Institution } from './records.js';

interface AdminPageProps {
  readonly institutions: readonly Institution[];
  readonly courses: readonly CourseRow[];
}

export function AdminPage({ institutions, courses }: AdminPageProps): VNode {
  return (
    <>
      <Heading title="Administration">
        Add an institution, give it a course, and invite the instructor from the page of that course.
      </Heading>
      {courses.length > 0 && (
        <Card title="Courses">
          <Table
            label="All courses"
            rows={courses}
            columns={[
              { heading: 'Course', cell: ({ id, name }) => <a href={`/courses/${id}`}>{name}</a> },
              { heading: 'Institution', cell: ({ institution }) => institution },
            ]}
          />
        </Card>
      )}
      <div class="cards">
        <Card title="Institutions">
          {institutions.length > 0 && (
            <ul>
              {institutions.map(({ name }) => (
                <li>{name}</li>
              ))}
            </ul>
          )}
          <Form action="/admin/institutions" submit="Add the institution">
            <NameField label="Name of the institution" />
          </Form>
        </Card>
        <NewCourseCard institutions={institutions} isAdmin />
        <Card title="A forgotten password">
          <p>For instructors, and for students of several instructors.</p>
          <Form action="/admin/links" submit="Make a new link" look="plain">
            <LoginField />
          </Form>
        </Card>
        <Card title="Backup">
          <p>A copy of everything, made while the arena runs. Keep it private: it holds everyone's code.</p>
          <Form action="/admin/backup" submit="Make a backup" />
        </Card>
      </div>
    </>
  );
}
