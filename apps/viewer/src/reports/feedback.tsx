import { isBotName, playBack, plural } from '@ludus/core';
import type { Failure, GradingConditions, Mark, StageGrade, StageResult, StudentGrade } from '@ludus/grading';
import type { LoadedGame } from '../loaded-game.js';
import { html, type Content, type Html } from '../html.js';
import { page } from '../page.js';
import { failureSection, replayWidget } from '../replay-page.js';
import { conditionsList, points, REPORT_CSS, table } from './parts.js';

const FAILURES_PER_STAGE = 3;

/** One student's page, which works alone. It never shows `flags`, or the name of the folder that was graded. */
export function feedbackPage(loaded: LoadedGame, conditions: GradingConditions, student: StudentGrade): string {
  const { name, id, section, score, maxScore, stages, marks, tidied } = student;
  const course = conditions.title ?? conditions.game.title;
  const hasBoard = stages.some(({ result }) => result && failuresToShow(result).some((f) => f.question ?? f.match));
  const rows = stages.map((grade) => [
    html`<a href="#stage-${grade.stage}">${grade.stage}. ${grade.title}</a>`,
    [verdict(grade), grade.lateness?.late && ' (late)'],
    outOf(grade),
  ]);
  const body = html`<main class="document report">
    <header>
      <p class="muted">${course}</p>
      <h1>Feedback for ${name}</h1>
      <p class="muted">${[id !== name && id, section].filter(Boolean).join(' · ')}</p>
    </header>
    <section class="card">
      ${
        score === null
          ? html`<p class="notice">
              <b>Your work is not fully graded yet.</b> Something went wrong on our side. This is not a zero.
            </p>`
          : html`<div class="score">${points(score)} <small>out of ${points(maxScore)}</small></div>`
      }
      ${table('Stages', ['Stage', 'Result', '#Points'], rows)}
    </section>
    ${marks.length > 0 && marksSection(marks)} ${stages.map((grade) => stageSection(loaded, grade))}
    ${
      tidied.length > 0 &&
      html`<section class="card">
        <h2>Your files</h2>
        <p>They were tidied before grading. This cost no points.</p>
        <ul>
          ${tidied.map((sentence) => html`<li>${sentence}</li>`)}
        </ul>
      </section>`
    }
    <section class="card">
      <h2>If you think a result is wrong</h2>
      <p>
        Run the command under a failed case in your project's folder, with the code that you handed in. It repeats that
        very case. If it passes for you, send this page to your instructor: it says exactly what was run.
      </p>
      ${conditionsList(conditions)} ${stages.map(evidenceOf)}
    </section>
  </main>`;
  const title = `${course}: feedback for ${name}`;
  return page({ title, body, css: REPORT_CSS, gamePackage: hasBoard ? loaded.gamePackage : undefined });
}

/** The most useful failure of each kind. In a stage that was passed, a lost game is nothing to put right. */
export function failuresToShow({ failures, passed }: StageResult): Failure[] {
  const kinds = new Map<string, Failure>();
  for (const failure of failures)
    if (!kinds.has(failure.code) && (failure.isFault || !passed)) kinds.set(failure.code, failure);
  return [...kinds.values()].slice(0, FAILURES_PER_STAGE);
}

function verdict({ status, result }: StageGrade): Content {
  if (status === 'not-graded') return 'Not graded yet';
  if (status === 'missing') return 'Nothing was handed in';
  if (!result) return 'Graded';
  return result.passed
    ? html`<b class="good">Passed:</b> ${result.summary}`
    : html`<b class="poor">Not passed:</b> ${result.summary}`;
}

function outOf({ score, maxScore }: StageGrade): string {
  return `${score === null ? '–' : points(score)} / ${points(maxScore)}`;
}

function marksSection(marks: readonly Mark[]): Html {
  const rows = marks.map(({ title, stage, kind, points: given, outOf, comment }) => [
    title,
    stage === undefined ? 'The total' : `Stage ${stage}`,
    html`<span class="lines">${comment}</span>`,
    kind === 'override'
      ? `set to ${points(given)}`
      : outOf > 0
        ? `${points(given)} / ${points(outOf)}`
        : `${given < 0 ? '' : '+'}${points(given)}`,
  ]);
  return html`<section class="card">
    <h2>Marks from your instructors</h2>
    <p class="muted">These are already counted in your score.</p>
    ${table('Marks', ['Mark', 'For', 'Comment', '#Points'], rows)}
  </section>`;
}

function stageSection(loaded: LoadedGame, grade: StageGrade): Html {
  const { stage, title, score, result, lateness, team, note } = grade;
  const shown = result ? failuresToShow(result) : [];
  // The failures themselves may have been cut down to one of each kind.
  const others = result && !result.passed ? result.cases.run - result.cases.passed - shown.length : 0;
  const isAdjusted = result && score !== null && points(score) !== points(result.score);
  return html`<section class="card" id="stage-${stage}">
    <h2>Stage ${stage}: ${title} <span class="muted">· ${outOf(grade)}</span></h2>
    <p>${verdict(grade)}.</p>
    ${isAdjusted && html`<p>The checks gave ${points(result.score)} of ${points(result.maxScore)}, before lateness and marks.</p>`}
    ${lateness?.note && html`<p class="${lateness.late ? 'notice' : 'muted'}">${lateness.note}</p>`}
    ${team && html`<p>Your team: ${team}</p>`}
    ${[note, ...(result?.notes ?? [])].map((text) => text && html`<p class="lines">${text}</p>`)}
    ${shown.map((failure) => failureArticle(loaded, stage, failure))}
    ${others > 0 && html`<p>${plural(others, 'more case')} failed too. Start with what is shown here: it may be the cause of the rest.</p>`}
  </section>`;
}

export function failureArticle(loaded: LoadedGame, stage: number, failure: Failure): Html {
  return html`<article class="failure">
    <h3>Case ${failure.case}: ${failure.title}</h3>
    ${failureSection(failure, replayOf(loaded, failure))}
    <p><b>To repeat this case:</b></p>
    ${command(stage, failure.case, failure.seed)}
  </article>`;
}

function replayOf(loaded: LoadedGame, { match }: Failure): Html | undefined {
  const playback = match && playBack(loaded.game, match.replay);
  if (!match || !playback?.ok) return undefined;
  const names = match.replay.seats.map(({ player }, seat) =>
    seat !== match.seat && isBotName(player) ? player : 'Your player',
  );
  return replayWidget(loaded, playback.value, { names, at: match.afterMoves });
}

function command(stage: number, number: number | string, seed: string): Html {
  return html`<pre class="command">ludus check --stage ${stage} --case ${number} --seed ${seed}</pre>`;
}

function evidenceOf({ stage, evidence }: StageGrade): Content {
  if (!evidence) return undefined;
  const rows = evidence.seeds.map((seed, index) => [index + 1, html`<code>${seed}</code>`]);
  return html`<details>
    <summary>Stage ${stage}: your code's hash, and the seed of every case</summary>
    ${evidence.codeHash && html`<p>Code hash: <code>${evidence.codeHash}</code>${evidence.language && ` (${evidence.language})`}</p>`}
    ${rows.length > 0 && [command(stage, 'CASE', 'SEED'), table(`Cases of stage ${stage}`, ['#Case', 'Seed'], rows)]}
  </details>`;
}
