import { Card } from '@ludus/viewer';
import type { ComponentChildren, VNode } from 'preact';
import { Badge } from '../components/badge.js';
import { Field, Form, Hidden } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Table } from '../components/table.js';
import { LoginField, NameField } from './fields.js';
import { NewCourseCard } from './new-course-card.js';
import type { CourseRow, Institution } from './records.js';

interface AdminPageProps {
  readonly institutions: readonly Institution[];
  readonly courses: readonly CourseRow[];
  readonly administrators: readonly { readonly name: string; readonly login: string }[];
}

export function AdminPage({ institutions, courses, administrators }: AdminPageProps): VNode {
  return (
    <>
      <Heading title="Administration">
        Add an institution. Then connect its LMS on its page, or give it a course and invite the instructor from there.
      </Heading>
      {courses.length > 0 && (
        <Card title="Courses">
          <Table
            label="All courses"
            rows={courses}
            columns={[
              {
                heading: 'Course',
                cell: ({ id, name, closed }) => (
                  <>
                    <a href={`/courses/${id}`}>{name}</a> {closed === 1 && <Badge>Closed</Badge>}
                  </>
                ),
              },
              { heading: 'Institution', cell: ({ institution }) => institution },
            ]}
          />
        </Card>
      )}
      <div class="cards">
        <Card title="Institutions">
          {institutions.length > 0 && (
            <ul>
              {institutions.map(({ id, name }) => (
                <li>
                  <a href={`/admin/institutions/${id}`}>{name}</a>
                </li>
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
        <Card title="Administrators">
          {administrators.map(({ name, login }) => (
            <div class="actions">
              {name} ({login})
              {administrators.length > 1 && (
                <Form action="/admin/administrators" submit="Remove" look="plain">
                  <Hidden name="login" value={login} />
                  <Hidden name="remove" value="on" />
                </Form>
              )}
            </div>
          ))}
          <Form action="/admin/administrators" submit="Make them an administrator" look="plain">
            <Field label="Login of another administrator" name="login" autocomplete="off" />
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

interface InstitutionPageProps {
  readonly institution: Institution;
  /** Its connections. */
  readonly children: ComponentChildren;
}

export function InstitutionPage({ institution: { id, name }, children }: InstitutionPageProps): VNode {
  return (
    <>
      <Heading title={name} trail={[{ href: '/admin', label: 'Administration' }]} />
      {children}
      <Card title="Name">
        <Form action={`/admin/institutions/${id}`} submit="Rename it" look="plain">
          <NameField label="Name of the institution" value={name} />
        </Form>
      </Card>
    </>
  );
}
