// A stage, as its student sees it. Nothing here is drawn from a grade that has not been released.
import { listOf } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { linkTo } from '../components/course-heading.js';
import { Field, Form } from '../components/form.js';
import { Heading } from '../components/heading.js';
import type { StudentRow } from '../people/students.js';
import { MAX_UPLOAD_BYTES, type Answer } from '../route.js';
import { languagesOf, stagePath, stageTitle, type AtStage } from './course.js';
import { receiptOf } from './hand-ins.js';
import { Grade, HandIns } from './parts.js';
import { RequestForm, Requests, requestsOf } from './requests.js';
import { releasedGrades } from './settle.js';
import { cliFolder, LANGUAGES, studioLanguages, studioPath } from './starters.js';
import { termsOf, termsText, whyRefused } from './terms.js';

export function studentStage(assignments: AtStage, student: StudentRow): Answer {
  const { arena, course, stage } = assignments;
  const terms = termsOf(assignments, student, stage.number);
  const [sentences, refusal] = [termsText(assignments, terms), whyRefused(assignments, student, terms, Date.now())];
  const grade = releasedGrades(assignments, student.id).get(stage.number);
  const requests = requestsOf(arena, student.id, stage.number);
  const mates = terms.team.filter(({ id }) => id !== student.id).map(({ name }) => name);
  const here = stagePath(course.id, stage.number);
  return {
    title: stageTitle(stage),
    json: {
      ...{ stage: stage.number, terms: sentences, refusal, triesLeft: terms.triesLeft },
      handIns: terms.handIns.map((handIn) => ({ id: handIn.id, receipt: receiptOf(handIn), status: handIn.status })),
      grade: grade && { score: grade.score, maxScore: grade.max_score },
      requests: requests.map(({ question, answer }) => ({ question, answer })),
    },
    body: (
      <>
        <Heading title={stageTitle(stage)} trail={[linkTo(course)]}>
          {sentences.slice(0, refusal === undefined ? undefined : 1).join(' ')}{' '}
          {mates.length > 0 && `You work with ${listOf(mates)}.`}
        </Heading>
        {(grade || requests.length > 0) && (
          <Card title="Your grade">
            {grade && (
              <div class="actions">
                <Grade grade={grade} />
                <a class="button" href={`/courses/${course.id}/students/${student.id}/feedback/${stage.number}`}>
                  Read your feedback
                </a>
              </div>
            )}
            <Requests requests={requests} zone={course.timezone} mayAnswer={false} />
            {grade && !course.closed && requests.every(({ answer }) => answer !== null) && <RequestForm here={here} />}
          </Card>
        )}
        <div class="cards">
          <Starters assignments={assignments} title="Write your code" />
          <Card title="Hand in files">
            {refusal !== undefined ? <p class="notice">{refusal}</p> : <UploadForm origin={arena.origin} here={here} />}
          </Card>
        </div>
        <Card title="Hand-ins">
          <HandIns terms={terms} zone={course.timezone} />
          {!grade && terms.handIns.length > 0 && (
            <p class="muted">
              Your grade appears on this page when it is released{terms.isExtended && ', and your own date has passed'}.
            </p>
          )}
        </Card>
      </>
    ),
  };
}

export function Starters({
  assignments: { course, row, stage },
  title,
}: {
  readonly assignments: AtStage;
  readonly title: string;
}): VNode | null {
  const [studios, packs] = [studioLanguages(row), cliFolder() === undefined ? [] : languagesOf(row)];
  if (studios.length + packs.length === 0) return null;
  return (
    <Card title={title}>
      {studios.length > 0 && (
        <p>The studio has the handout, an editor and the checker, and hands in for you. It saves as you type.</p>
      )}
      <div class="actions">
        {studios.map((language) => (
          <a class="button" href={studioPath(course.id, language, stage.number)}>
            Open the studio{studios.length > 1 && ` in ${LANGUAGES[language]}`}
          </a>
        ))}
      </div>
      {packs.length > 0 && (
        <p class="muted">
          To work on your own computer, download the pack, unzip it and open START-HERE.txt:{' '}
          {packs.map((language, index) => (
            <>
              {index > 0 && ', '}
              <a href={`/courses/${course.id}/pack/${language}`}>{LANGUAGES[language]}</a>
            </>
          ))}
          .
        </p>
      )}
    </Card>
  );
}

function UploadForm({ origin, here }: { readonly origin: string; readonly here: string }): VNode {
  return (
    <>
      <Form action={`${here}/hand-ins`} submit="Hand in" files>
        <Field
          label="Your work"
          name="files"
          type="file"
          multiple
          hint={`All its files, or one zip of them. ${MAX_UPLOAD_BYTES / 1e6} MB at most.`}
        />
      </Form>
      <p class="muted">
        Or, in your project's folder: <code>ludus submit --to {origin + here}</code>
      </p>
    </>
  );
}
