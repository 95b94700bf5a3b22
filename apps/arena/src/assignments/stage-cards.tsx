// A course's stages, on its page.
import { isInputError } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { inCareOf, roleIn } from '../access.js';
import { Badge } from '../components/badge.js';
import type { Who } from '../route.js';
import { dateText } from '../times.js';
import { dueTime, releasesOf } from './class-list.js';
import { openAssignments, stagePath, stageTitle } from './course.js';
import { Grade, PracticeBadge } from './parts.js';
import { progressOf } from './progress.js';
import { ownRow } from './seeing.js';
import { releasedGrades, standingsOf } from './settle.js';
import { termsOf } from './terms.js';

export async function stageCards(who: Who, id: number): Promise<{ json: object[]; body: VNode | null }> {
  // What keeps them from being opened is among the next steps.
  const assignments = await openAssignments(who.arena, id).catch((error: unknown) =>
    isInputError(error) ? undefined : Promise.reject(error as Error),
  );
  if (!assignments || roleIn(who, id) === undefined) return { json: [], body: null };
  const { arena, course, syllabus } = assignments;
  const student = ownRow(who, id);
  const isTheirs = inCareOf(who, id);
  const standings = student ? [] : standingsOf(assignments).filter(({ row }) => isTheirs(row));

  const forStaff = (stage: number): VNode => {
    const { handedIn, students } = progressOf(assignments, standings, stage);
    return (
      <>
        <progress value={handedIn} max={students || 1} aria-label="Handed in" />
        <p>
          {handedIn} of {students} handed in {releasesOf(arena, id).has(stage) && <Badge tone="good">Released</Badge>}
        </p>
      </>
    );
  };
  const cards = syllabus.stages.map((stage) => {
    const terms = student && termsOf(assignments, student, stage.number);
    const grade = student && releasedGrades(assignments, student.id).get(stage.number);
    const [due, [last] = []] = [terms ? terms.due : dueTime(syllabus.course, stage.number), terms?.handIns];
    return (
      <Card title={<a href={stagePath(id, stage.number)}>{stageTitle(stage)}</a>}>
        <p class="muted">{due === undefined ? 'No due date' : `Due ${dateText(due, course.timezone)}`}</p>
        {!student ? (
          forStaff(stage.number)
        ) : grade ? (
          <Grade grade={grade} />
        ) : (
          <p>
            {last ? (
              <>
                Handed in <PracticeBadge handIn={last} />
              </>
            ) : (
              'Not handed in'
            )}
          </p>
        )}
      </Card>
    );
  });
  return {
    json: syllabus.stages.map(({ number, stage }) => ({ stage: number, title: stage.title })),
    body: (
      <>
        <h2>Assignments in {syllabus.game.title}</h2>
        <div class="cards stages">{cards}</div>
      </>
    ),
  };
}
