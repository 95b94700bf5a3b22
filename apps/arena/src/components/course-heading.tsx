import type { ComponentChildren, VNode } from 'preact';
import type { Role } from '../access.js';
import { Heading, type Link } from './heading.js';

const TABS = [
  { label: 'Overview', path: '', roles: ['instructor', 'assistant'] },
  { label: 'Gradebook', path: '/gradebook', roles: ['instructor', 'assistant'] },
  { label: 'Assignments', path: '/assignments', roles: ['instructor'] },
  { label: 'People', path: '/people', roles: ['instructor'] },
  { label: 'LMS', path: '/lms', roles: ['instructor'] },
  { label: 'Settings', path: '/settings', roles: ['instructor'] },
] as const;

export interface CourseName {
  readonly id: number;
  readonly name: string;
}

interface CourseHeadingProps {
  readonly course: CourseName & { readonly institution: string; readonly timezone: string; readonly closed: number };
  readonly role: Role | undefined;
  readonly tab: (typeof TABS)[number]['label'];
  readonly children?: ComponentChildren;
}

export const linkTo = ({ id, name }: CourseName): Link => ({ href: `/courses/${id}`, label: name });

/** The top of a course's main pages, with the way to the others. */
export function CourseHeading({ course, role, tab, children }: CourseHeadingProps): VNode {
  const tabs = TABS.filter(({ roles }) => roles.some((one) => one === role));
  return (
    <>
      <Heading title={course.name} trail={[{ href: '/', label: 'Your courses' }]}>
        {course.institution} · {course.timezone} time
      </Heading>
      {tabs.length > 0 && (
        <nav class="tabs" aria-label="The course">
          {tabs.map(({ label, path }) => (
            <a href={`/courses/${course.id}${path}`} aria-current={label === tab ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
      )}
      {children && <p class="muted">{children}</p>}
      {course.closed === 1 && <p class="notice">This course is closed. It can be read, and not changed.</p>}
    </>
  );
}
