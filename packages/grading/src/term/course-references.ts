import { quote, suggest } from '@ludus/core';
import type { Course } from '../course/course.js';
import { isInSection, isKnownAs } from '../course/lateness.js';
import type { Student, Unmatched } from '../grade/class.js';

/** The students and sections that the course file names, and the class lacks. A slip in one would otherwise cost points unseen. */
export function unmatchedReferences(course: Course, students: readonly Student[]): Unmatched[] {
  const unknown = (key: string, what: string, ids: Iterable<string> = []): Unmatched[] =>
    [...ids]
      .filter((id) => !students.some((student) => isKnownAs(student, id)))
      .map((id) => ({
        file: course.placeOf(key, id),
        reason: `There is ${what} for ${quote(id)}, but no student has that id.`,
      }));
  const sections = [...new Set(students.flatMap(({ section }) => section ?? []))];
  const noSection = (key: string, names: Iterable<string> = []): Unmatched[] =>
    [...names]
      .filter((name) => !sections.some((section) => isInSection({ section }, name)))
      .map((name) => ({
        file: course.placeOf(key, name),
        reason: `Nobody is in a section ${quote(name)}. ${suggest(name, sections)}`,
      }));
  return [
    ...unknown('extensions', 'an extension', course.extensions.keys()),
    ...unknown('excused', 'an excuse', course.excused?.keys()),
    ...unknown('dropped', 'a withdrawal', course.dropped),
    ...noSection('sections', course.sections?.keys()),
    ...noSection(
      'marking',
      course.markers?.flatMap((marker) => marker.sections ?? []),
    ),
  ];
}
