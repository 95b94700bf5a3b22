// The names that LTI 1.3 gives things.
const SPEC = 'https://purl.imsglobal.org/spec/';
const VOCABULARY = 'http://purl.imsglobal.org/vocab/lis/v2/';

export const claim = <Name extends string>(name: Name): `${typeof SPEC}lti/claim/${Name}` => `${SPEC}lti/claim/${name}`;
export const ROSTER_CLAIM = `${SPEC}lti-nrps/claim/namesroleservice`;
export const GRADES_CLAIM = `${SPEC}lti-ags/claim/endpoint`;
export const LINKING = `${SPEC}lti-dl/claim/`;
export const TOOL_CONFIGURATION = `${SPEC}lti-tool-configuration`;

export const SCOPES = {
  members: `${SPEC}lti-nrps/scope/contextmembership.readonly`,
  items: `${SPEC}lti-ags/scope/lineitem`,
  readItems: `${SPEC}lti-ags/scope/lineitem.readonly`,
  scores: `${SPEC}lti-ags/scope/score`,
} as const;

export type LmsRole = 'instructor' | 'assistant' | 'designer' | 'student';

/** In this course. Being an instructor somewhere at the institution counts for nothing, and Canvas calls assistants both. */
export function roleOf(roles: readonly string[]): LmsRole | undefined {
  // The standard lets a course's roles go by their last word.
  const has = (name: string): boolean => roles.includes(`${VOCABULARY}membership#${name}`) || roles.includes(name);
  if (
    roles.some(
      (role) =>
        role.startsWith(`${VOCABULARY}membership/Instructor#TeachingAssistant`) ||
        role === `${VOCABULARY}membership/Instructor#Grader`,
    )
  )
    return 'assistant';
  return has('Instructor')
    ? 'instructor'
    : has('Learner')
      ? 'student'
      : has('ContentDeveloper')
        ? 'designer'
        : undefined;
}

export const isTestUser = (roles: readonly string[]): boolean =>
  roles.includes('http://purl.imsglobal.org/vocab/lti/system/person#TestUser');

/** What a stage's column is called among an LMS course's. */
export const resourceOf = (stage: number): string => `ludus-stage-${stage}`;
