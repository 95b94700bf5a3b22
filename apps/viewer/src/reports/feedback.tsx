import { plural } from '@ludus/core';
import type { GradingConditions, Mark, StageGrade, StudentGrade } from '@ludus/grading';
import type { VNode } from 'preact';
import { Card } from '../components/card.js';
import { DataTable } from '../components/data-table.js';
import type { ViewableGame } from '../match-frames.js';
import { ConditionsList } from './conditions-list.js';
import { CheckCommand, FailedCase, failuresToShow } from './failures.js';
import { points } from './figures.js';
import { LineComments, PointsExplained } from './points-explained.js';
import { courseTitle, ReportFrame } from './report-frame.js';

interface FeedbackProps {
  readonly game: ViewableGame;
  readonly conditions: GradingConditions;
  readonly student: StudentGrade;
}

/** What one student is told. It never shows `flags`, or the name of the folder that was graded. */
export function Feedback({ game, conditions, student }: FeedbackProps): VNode {
  const { name, id, section, stages, marks, tidied } = student;
  const details = [id !== name && id, section].filter(Boolean).join(' · ');
  return (
    <ReportFrame course={courseTitle(conditions)} title={`Feedback for ${name}`} details={details}>
      <Summary student={student} />
      {marks.length > 0 && <Marks marks={marks} />}
      {stages.map((grade) => (
        <StageCard game={game} grade={grade} />
      ))}
      {tidied.length > 0 && (
        <Card title="Your files">
          <p>They were tidied before grading, as follows.</p>
          <ul>
            {tidied.map((sentence) => (
              <li>{sentence}</li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="If you think a result is wrong">
        <p>
          Where a failed case has a command under it, run that in your project's folder, with the code that you handed
          in. It repeats that very case. With only the studio, set up the board that is shown in its Run tab. If it
          passes for you, or there is no command, send this page to your instructor: it says exactly what was run.
        </p>
        <ConditionsList conditions={conditions} />
        {stages.map((grade) => (
          <Evidence grade={grade} />
        ))}
      </Card>
    </ReportFrame>
  );
}

function Summary({ student: { score, maxScore, stages, excused } }: Pick<FeedbackProps, 'student'>): VNode {
  const withheld = stages.find((grade) => grade.withheld)?.withheld;
  return (
    <section class="card">
      {excused ? (
        <p class="notice">
          <b>You are excused.</b> This counts neither for you nor against you.
        </p>
      ) : score === null ? (
        <p class="notice">
          <b>Your work is not fully graded yet.</b> Something went wrong on our side. This is not a zero.
        </p>
      ) : (
        <div class="score">
          {points(score)} <small>out of {points(maxScore)}</small>
        </div>
      )}
      {withheld !== undefined && (
        <p class="notice">
          <b>This score is not final.</b>{' '}
          {stages.some(({ status }) => status === 'graded')
            ? 'Your work has still to be marked by a person.'
            : 'No work has been found for you yet.'}
        </p>
      )}
      <DataTable
        label="Stages"
        rows={stages}
        columns={[
          {
            heading: 'Stage',
            cell: ({ stage, title }) => (
              <a href={`#stage-${stage}`}>
                {stage}. {title}
              </a>
            ),
          },
          {
            heading: 'Result',
            cell: (grade) => (
              <>
                <Verdict grade={grade} />
                {grade.lateness?.late && ' (late)'}
              </>
            ),
          },
          { heading: 'Points', figures: true, cell: scoreText },
        ]}
      />
    </section>
  );
}

function Verdict({ grade: { status, result, excused } }: { readonly grade: StageGrade }): VNode {
  if (excused && !result) return <>Excused</>;
  if (status === 'not-graded') return <>Not graded yet</>;
  if (status === 'missing') return <>Nothing was handed in</>;
  if (!result) return <>Graded</>;
  return (
    <>
      {result.passed ? <b class="good">Passed:</b> : <b class="poor">Not passed:</b>} {result.summary}
    </>
  );
}

function Marks({ marks }: { readonly marks: readonly Mark[] }): VNode {
  return (
    <Card title="Marks from your instructors">
      <p class="muted">These are already counted in your score.</p>
      <DataTable
        label="Marks"
        rows={marks}
        columns={[
          { heading: 'Mark', cell: ({ title }) => title },
          { heading: 'For', cell: ({ stage }) => (stage === undefined ? 'The total' : `Stage ${stage}`) },
          { heading: 'Comment', cell: ({ comment }) => <span class="lines">{comment}</span> },
          { heading: 'Points', figures: true, cell: markText },
        ]}
      />
    </Card>
  );
}

function StageCard({ game, grade }: { readonly game: ViewableGame; readonly grade: StageGrade }): VNode {
  const { stage, title, result, lateness, team, note, track } = grade;
  const shown = result ? failuresToShow(result) : [];
  // The failures themselves may have been cut down to one of each kind.
  const others =
    result && !result.passed ? result.cases.run - result.cases.passed - shown.filter((one) => one.case > 0).length : 0;
  return (
    <Card
      id={`stage-${stage}`}
      title={
        <>
          Stage {stage}: {title} <span class="muted">· {scoreText(grade)}</span>
        </>
      }
    >
      <p>
        <Verdict grade={grade} />.
      </p>
      {result?.scoring && <p class="scoring">{result.scoring}</p>}
      {result?.notes.map((text) => (
        <p class="lines">{text}</p>
      ))}
      {lateness?.note && <p class={lateness.late ? 'notice' : 'muted'}>{lateness.note}</p>}
      <PointsExplained grade={grade} />
      {team && <p>Your team: {team}</p>}
      {note && <p class="lines">{note}</p>}
      <LineComments grade={grade} />
      {shown.map((failure) => (
        <FailedCase game={game} stage={stage} track={track} failure={failure} />
      ))}
      {others > 0 && (
        <p>{plural(others, 'more case')} failed too. Start with what is shown here: it may be the cause of the rest.</p>
      )}
    </Card>
  );
}

function Evidence({ grade: { stage, evidence, track } }: { readonly grade: StageGrade }): VNode | null {
  if (!evidence) return null;
  const { codeHash, language, runtime = language, seeds, grounds = [], conditions } = evidence;
  return (
    <details>
      <summary>Stage {stage}: your code's hash, and the seed of every case</summary>
      {codeHash && (
        <p>
          Code hash: <code>{codeHash}</code>
          {runtime && ` (${runtime})`}
        </p>
      )}
      {grounds.length > 0 && <p>{grounds.join(' ')}</p>}
      {conditions && (
        <>
          <p>This stage was checked under these conditions instead:</p>
          <ConditionsList conditions={conditions} />
        </>
      )}
      {seeds.length > 0 && (
        <>
          <CheckCommand stage={stage} track={track} number="CASE" seed="SEED" />
          <DataTable
            label={`Cases of stage ${stage}`}
            rows={seeds}
            columns={[
              { heading: 'Case', figures: true, cell: (_, index) => index + 1 },
              { heading: 'Seed', cell: (seed) => <code>{seed}</code> },
            ]}
          />
        </>
      )}
    </details>
  );
}

function scoreText({ score, maxScore, excused }: StageGrade): string {
  if (excused) return 'excused';
  return `${score === null ? '–' : points(score)} / ${points(maxScore)}`;
}

function markText({ kind, points: given, outOf }: Mark): string {
  if (kind === 'add' && given === 0 && outOf === 0) return '';
  if (kind === 'override') return `set to ${points(given)}`;
  return outOf > 0 ? `${points(given)} / ${points(outOf)}` : `${given < 0 ? '' : '+'}${points(given)}`;
}
