// The reports as whole pages. This file alone of its folder needs Node.
import type { Similarity } from '@ludus/core';
import type { ClassResults, GradingConditions, StudentGrade } from '@ludus/grading';
import type { VNode } from 'preact';
import { viewable, type LoadedGame } from '../loaded-game.js';
import { Page, renderPage } from '../page.js';
import { ClassReport } from './class-report.js';
import { failuresToShow } from './failures.js';
import { Feedback } from './feedback.js';
import { courseTitle } from './report-frame.js';
import { REPORT_CSS, SIMILAR_CSS } from './style.js';

/** What a site puts above a report. */
interface SiteBar {
  readonly bar: VNode;
  readonly css: string;
}

/** One student's page, which works alone. It has a script only if it has a board to draw. */
export function feedbackPage(
  loaded: LoadedGame,
  conditions: GradingConditions,
  student: StudentGrade,
  site?: SiteBar,
): string {
  const shown = student.stages.flatMap(({ result }) => (result ? failuresToShow(result) : []));
  const hasBoard = shown.some(({ question, match }) => question ?? match);
  return renderPage(
    <Page
      title={`${courseTitle(conditions)}: feedback for ${student.name}`}
      css={(site?.css ?? '') + REPORT_CSS}
      gamePackage={hasBoard ? loaded.gamePackage : undefined}
    >
      {site?.bar}
      <Feedback game={viewable(loaded)} conditions={conditions} student={student} />
    </Page>,
  );
}

/** The instructor's page. It has no script. */
export function classReport(results: ClassResults, similarity?: Similarity, site?: SiteBar): string {
  return renderPage(
    <Page title={`${courseTitle(results)}: class report`} css={(site?.css ?? '') + REPORT_CSS + SIMILAR_CSS}>
      {site?.bar}
      <ClassReport results={results} similarity={similarity} />
    </Page>,
  );
}
