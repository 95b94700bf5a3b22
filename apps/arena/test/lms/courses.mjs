// A course, as a test arranges and inspects it.
import { randomUUID } from 'node:crypto';
import { launchByFetch } from './browser.mjs';
import { addLineItem, gradeKey } from './grades.mjs';
import { courseRoles } from './roster.mjs';

export function addCourse(site, { title }) {
  // Moodle's ids are small numbers, so two sites give the same ones to different people and courses.
  const newId = () => (site.canvas ? randomUUID() : String(++site.serial));
  const id = newId();
  const base = `${site.url}${site.canvas ? '/api/lti/courses' : '/mod/lti/services.php'}/${id}`;
  const course = {
    id,
    title,
    membersUrl: `${base}/${site.canvas ? 'names_and_roles' : 'memberships'}`,
    lineItemsUrl: `${base}/${site.canvas ? 'line_items' : 'lineitems?type_id=7'}`,
    members: new Map(),
    links: [],
    lineItems: [],
    /** `institutionRoles` are whole URIs, or short names such as `Instructor`. */
    addPerson: ({ role, institutionRoles = [], ...details }) =>
      course.enrol({ sub: newId(), status: 'Active', institutionRoles, ...details }, role),
    /** Enrolling a member again changes their role. */
    enrol(person, role) {
      course.members.set(person.sub, { person, roles: courseRoles(site, role) });
      return person;
    },
    addLineItem: (fields) => addLineItem(site, course, fields),
    /** Undefined before any score, and again once the grade is erased. */
    gradeOf(person, item) {
      const { score, submittedAt, submissions, posts } = site.grades.get(gradeKey(person.sub, item)) ?? {};
      return score === undefined ? undefined : { score, submittedAt, submissions, posts };
    },
    commentsOn: (person, item) => site.grades.get(gradeKey(person.sub, item))?.comments ?? [],
    launchUrl(person, options = {}) {
      const visit = randomUUID();
      site.visits.set(visit, { course, person, options });
      return `${site.url}/launches/${visit}`;
    },
    launch: (person, options) => launchByFetch(site, course, person, options),
  };
  site.courses.set(id, course);
  return course;
}
