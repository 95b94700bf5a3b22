// What each person should do next in a course.
import { isInputError, plural } from '@ludus/core';
import { inCareOf, roleIn } from '../access.js';
import type { Step } from '../components/next-steps.js';
import { deliveryCounts } from '../lms/outbox.js';
import { courseById } from '../people/records.js';
import type { StudentRow } from '../people/students.js';
import type { Who } from '../route.js';
import { MINUTE_MS, zonedText } from '../times.js';
import { dueTime, releasesOf } from './class-list.js';
import { openAssignments, stagePath, stageTitle, type Assignments } from './course.js';
import { pointsText } from './parts.js';
import { progressOf } from './progress.js';
import { proposalRow } from './proposals.js';
import { openRequests } from './requests.js';
import { ownRow } from './seeing.js';
import { releasedGrades, standingsOf } from './settle.js';
import { NOT_ON_THE_LIST, termsOf } from './terms.js';

/** The most pressing first. A course whose assignments cannot be opened says why, and holds up no other. */
export async function nextSteps(who: Who, id: number): Promise<Step[]> {
  const role = roleIn(who, id);
  if (role === undefined || courseById(who.arena, id).closed) return [];
  try {
    const assignments = await openAssignments(who.arena, id);
    const student = ownRow(who, id);
    if (role === 'student') return assignments && student ? studentSteps(assignments, student) : [];
    const steps = [
      ...(role === 'instructor' ? courseSteps(who, id, assignments) : []),
      ...(assignments ? stageSteps(who, assignments) : []),
    ];
    return steps.length > 0
      ? steps
      : [{ text: 'Nothing is waiting for you.', href: `/courses/${id}/gradebook`, label: 'Gradebook' }];
  } catch (error) {
    if (!isInputError(error)) throw error;
    return [
      {
        text: `The assignments cannot be opened. Tell the arena's administrator: ${error.message}`,
        href: `/courses/${id}`,
        label: 'The course',
      },
    ];
  }
}

function studentSteps(assignments: Assignments, student: StudentRow): Step[] {
  const { course, syllabus } = assignments;
  if (student.dropped) return [{ text: NOT_ON_THE_LIST, href: `/courses/${course.id}`, label: 'The course' }];
  const grades = releasedGrades(assignments, student.id);
  const stages = syllabus.stages.map((stage) => ({
    stage,
    grade: grades.get(stage.number),
    href: stagePath(course.id, stage.number),
    ...termsOf(assignments, student, stage.number),
  }));
  const isOver = (due = Infinity): boolean => Date.now() >= due + MINUTE_MS;
  const open = stages.find(
    ({ grade, handIns: [last], due }) => !grade && (!last || (last.passed === 0 && !isOver(due))),
  );
  const coming = isOver(open?.due)
    ? stages.find(({ grade, handIns, due }) => !grade && handIns.length === 0 && !isOver(due))
    : undefined;
  const steps = [open, coming].flatMap((one): Step | [] => {
    if (!one) return [];
    const { stage, due, handIns, href } = one;
    const when = due === undefined ? '' : ` It ${isOver(due) ? 'was' : 'is'} due ${zonedText(due, course.timezone)}.`;
    const state = handIns.length > 0 ? 'Your last hand-in does not pass yet.' : 'You have not handed it in.';
    return { text: `${stageTitle(stage)}. ${state}${when}`, href, label: `Work on stage ${stage.number}` };
  });
  const { stage, grade, href = '' } = stages.findLast((one) => typeof one.grade?.score === 'number') ?? {};
  if (stage && grade)
    steps.push({
      text: `Stage ${stage.number} is graded: ${pointsText(grade.score ?? 0)} out of ${pointsText(grade.max_score)}.`,
      href,
      label: 'See your grade',
    });
  return steps.length > 0
    ? steps
    : [
        {
          text: 'You have handed in every stage. Grades appear here when they are released.',
          href: `/courses/${course.id}`,
          label: 'The course',
        },
      ];
}

function courseSteps({ arena }: Who, id: number, assignments: Assignments | undefined): Step[] {
  const here = `/courses/${id}`;
  const [proposal, requests, deliveries] = [proposalRow(arena, id), openRequests(arena, id), deliveryCounts(arena, id)];
  const isEmpty = !arena.db.get(`SELECT 1 FROM members WHERE course_id = ? AND role = 'student'`, id);
  const steps = [
    !assignments && {
      text: 'Choose a game, and its stages become your assignments.',
      href: `${here}/assignments`,
      label: 'Set up assignments',
    },
    proposal && {
      text: `${proposal.title}: see which grades would change, and apply or discard it.`,
      href: `${here}/changes`,
      isAboutGrades: true,
      label: 'See the changes',
    },
    assignments?.syllabus.course.due.size === 0 && {
      text: 'No stage has a due date yet.',
      href: `${here}/assignments`,
      label: 'Set dates',
    },
    isEmpty &&
      !deliveries && { text: 'The course has no students yet.', href: `${here}/people`, label: 'Bring them in' },
    isEmpty &&
      deliveries && {
        text: 'Link the stages in your LMS. Students join when they open one.',
        href: `${here}/lms`,
        label: 'See how',
      },
    deliveries &&
      deliveries.refused > 0 && {
        text: `The LMS has refused ${plural(deliveries.refused, 'grade')}.`,
        href: `${here}/lms`,
        isAboutGrades: true,
        label: 'See why',
      },
    deliveries &&
      deliveries.delayed > 0 && {
        text: `${plural(deliveries.delayed, 'grade')} could not be sent to the LMS yet.`,
        href: `${here}/lms`,
        isAboutGrades: true,
        label: 'See why',
      },
    requests.length > 0 && {
      text: `${plural(requests.length, 'regrade request')} to answer.`,
      href: `${here}/gradebook#requests`,
      isAboutGrades: true,
      label: 'Answer',
    },
  ];
  return steps.filter((step) => typeof step === 'object');
}

function stageSteps(who: Who, assignments: Assignments): Step[] {
  const { arena, course, syllabus } = assignments;
  const isTheirs = inCareOf(who, course.id);
  const standings = standingsOf(assignments).filter(({ row }) => isTheirs(row));
  const isInstructor = roleIn(who, course.id) === 'instructor';
  const released = releasesOf(arena, course.id);
  return syllabus.stages.flatMap(({ number }) => {
    const { unmarked, markedEarlier, notGraded, waiting, handedIn } = progressOf(assignments, standings, number);
    const href = stagePath(course.id, number);
    const isReady =
      unmarked + waiting === 0 &&
      handedIn > 0 &&
      !released.has(number) &&
      (dueTime(syllabus.course, number) ?? 0) < Date.now();
    const steps = [
      isInstructor &&
        notGraded > 0 && {
          text: `Stage ${number}: ${plural(notGraded, 'student')} could not be graded.`,
          href,
          label: 'See why',
        },
      unmarked > 0 && {
        text: `Stage ${number}: the work of ${plural(unmarked, 'student')} is waiting to be marked.`,
        href: `${href}/mark`,
        label: `Mark stage ${number}`,
      },
      markedEarlier > 0 && {
        text: `Stage ${number}: ${plural(markedEarlier, 'student')} handed in again after being marked.`,
        href,
        label: 'See who',
      },
      isInstructor &&
        isReady && {
          text: `Stage ${number}: all that was handed in is graded, and not released yet.`,
          href,
          label: `Release stage ${number}`,
        },
    ];
    return steps.filter((step) => typeof step === 'object').map((step) => ({ ...step, isAboutGrades: true }));
  });
}
