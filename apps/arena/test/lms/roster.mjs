// Names and Roles.
import { paged } from './http.mjs';
import { lis, media, scopes } from './names.mjs';
import { admit } from './tokens.mjs';

export function courseRoles(site, role) {
  const instructor = lis('membership#Instructor');
  const roles = {
    instructor: [instructor],
    assistant: site.canvas ? [instructor, lis('membership/Instructor#TeachingAssistant')] : [instructor],
    student: [lis('membership#Learner')],
    observer: [lis('membership#Mentor')],
    designer: [lis('membership#ContentDeveloper')],
    'test-student': [lis('membership#Learner'), 'http://purl.imsglobal.org/vocab/lti/system/person#TestUser'],
  }[role];
  if (!roles) throw new Error(`${role} is not a role.`);
  return roles;
}

/** As much about a person as the tool's registration lets it know. */
export const disclosed = ({ tool }, person) => ({
  ...(tool.seesNames && { name: person.name, sourcedId: person.sourcedId }),
  ...(tool.seesEmail && { email: person.email }),
});

export function listMembers(site, request, courseId) {
  const course = admit(site, request, courseId, scopes.roster);
  const { role } = request.query;
  const rows = [...course.members.values()]
    .filter(({ person }) => !site.canvas || person.status === 'Active')
    .filter(({ roles }) => !role || roles.includes(role) || roles.includes(lis(`membership#${role}`)))
    .map(({ person, roles }) => {
      const { sourcedId, ...details } = disclosed(site, person);
      return { user_id: person.sub, status: person.status, roles, ...details, lis_person_sourcedid: sourcedId };
    });
  const context = { id: course.id, title: course.title };
  return paged(site, request, rows, media.roster, (members) => ({ id: course.membersUrl, context, members }));
}
