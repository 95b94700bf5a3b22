import { plural } from '@ludus/core';
import type { CourseGame } from '@ludus/grading';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { CourseHeading } from '../components/course-heading.js';
import { Checkbox, Field, Form, Hidden, Select, TextArea } from '../components/form.js';
import { ZoneSelect } from '../components/zone-select.js';
import type { CourseRow } from '../people/records.js';
import { MAX_UPLOAD_BYTES } from '../route.js';
import { stageTitle } from './course.js';
import { stageNumbers } from './settings-form.js';
import { LANGUAGES } from './starters.js';

interface StartPageProps {
  readonly course: CourseRow;
  readonly games: readonly { readonly name: string; readonly title: string }[];
}

export function StartPage({ course, games }: StartPageProps): VNode {
  return (
    <>
      <CourseHeading course={course} role="instructor" tab="Assignments" />
      <div class="cards">
        <Card title="Start with a game">
          <p>Its stages become your assignments, with handouts and a starter. You set dates and points next.</p>
          <Form action={`/courses/${course.id}/assignments/start`} submit="Use this game">
            <Select label="Game" name="game" hint="It cannot be changed later.">
              {games.map(({ name, title }) => (
                <option value={name}>{title}</option>
              ))}
            </Select>
            <Languages languages={['python']} />
          </Form>
        </Card>
        <Card title="Or with a course of your own">
          <FolderForm course={course} />
        </Card>
      </div>
    </>
  );
}

interface SetUpPageProps {
  readonly course: CourseRow;
  readonly syllabus: CourseGame;
  /** The text of the course file. */
  readonly settings: string;
  readonly base: string;
  /** By the field's name. */
  readonly form: Readonly<Record<string, string>>;
  readonly languages: readonly string[];
  /** Of the course's folder. */
  readonly files: readonly string[];
  readonly warnings: readonly string[];
  /** The title of changes that wait to be applied. */
  readonly waiting?: string;
  readonly isSaved: boolean;
}

export function SetUpPage(props: SetUpPageProps): VNode {
  const { course, syllabus, settings, base, form, languages, files, warnings, waiting, isSaved } = props;
  const here = `/courses/${course.id}`;
  const count = (name: string, label: string, hint: string, max: number, min = 0): VNode => (
    <Field
      {...{ name, label, hint, min, max }}
      type="number"
      value={form[name]}
      optional
      step={name === 'perDay' ? 'any' : 1}
    />
  );
  return (
    <>
      <CourseHeading course={course} role="instructor" tab="Assignments">
        {syllabus.game.title}. If new settings would change a grade, you are shown which before they apply.
      </CourseHeading>
      {isSaved && (
        <p class="notice" role="status">
          The settings are saved.
        </p>
      )}
      {waiting && (
        <p class="notice bad">
          <a href={`${here}/changes`}>{waiting}</a>: apply or discard that before you change anything here.
        </p>
      )}
      {warnings.map((warning) => (
        <p class="notice">{warning}</p>
      ))}
      <Form action={`${here}/assignments`} submit="Save the settings">
        <Hidden name="base" value={base} />
        {stageNumbers(syllabus).map((number) => (
          <StageFields syllabus={syllabus} number={number} form={form} />
        ))}
        <Card title="Late work">
          <div class="fields">
            {count(
              'perDay',
              'Cost of each day, in %',
              "Of the points from the checks. The rubric's are kept. Empty: nothing.",
              100,
            )}
            {count('maxDays', 'Most days late', 'Later work earns nothing in the checks. Empty: no limit.', 366)}
            {count('slipDays', 'Slip days', 'Free late days, for the whole term.', 366)}
            {count('graceMinutes', 'Minutes of grace', 'Work within these is on time.', 1440)}
          </div>
          <ZoneSelect value={form.timezone || course.timezone} />
        </Card>
        <Card title="Handing in and marking">
          <div class="fields">
            {count('limit', 'Tries at each stage', 'For each student. Empty: no limit.', 1000, 1)}
            <Select label="Which hand-in counts" name="counts" value={form.counts}>
              <option value="latest">The latest</option>
              <option value="best">The best</option>
            </Select>
          </div>
          <Checkbox
            label="Mark anonymously. Assistants then see no names and no gradebook."
            name="anonymous"
            checked={form.anonymous === 'on'}
          />
          <Languages languages={languages} />
        </Card>
      </Form>
      <h2>Beyond the form</h2>
      <details class="card">
        <summary>The course file, with every setting</summary>
        <Form action={`${here}/assignments/text`} submit="Save the course file" look="plain">
          <Hidden name="base" value={base} />
          <TextArea label="ludus.yaml" name="settings" value={settings} rows={16} isCode />
        </Form>
      </details>
      <details class="card">
        <summary>
          Your course's folder{files.length > 0 && `: the arena has ${plural(files.length, 'file')} of it`}
        </summary>
        <ul>
          {files.map((file) => (
            <li>
              <code>{file}</code>
            </li>
          ))}
        </ul>
        <FolderForm course={course} />
      </details>
    </>
  );
}

function StageFields({
  syllabus,
  number,
  form,
}: Pick<SetUpPageProps, 'syllabus' | 'form'> & { readonly number: number }): VNode {
  const stage = syllabus.stages.find((one) => one.number === number);
  const field = (kind: string): { name: string; value?: string } => ({
    name: `${kind}-${number}`,
    value: form[`${kind}-${number}`],
  });
  return (
    <Card title={stage ? stageTitle(stage) : `Stage ${number}`}>
      {stage && (
        <div class="fields">
          <Field label={`Stage ${number} is due`} type="datetime-local" optional {...field('due')} />
          <Field
            label={`Points for the checks of stage ${number}`}
            type="number"
            min={0}
            max={10_000}
            step="any"
            {...field('points')}
          />
          <TextArea
            label={`Marked by people in stage ${number}`}
            rows={2}
            placeholder={'Design: 5\nStyle: 5'}
            hint="Optional. A title and its points on each line."
            {...field('rubric')}
          />
        </div>
      )}
      <div class="actions">
        <Checkbox
          label={`Stage ${number} is part of the course`}
          name={`stage-${number}`}
          checked={stage !== undefined}
        />
        {stage && (
          <Checkbox
            label={`Teams share a grade in stage ${number}`}
            name={`teams-${number}`}
            checked={field('teams').value === 'on'}
          />
        )}
      </div>
    </Card>
  );
}

function Languages({ languages }: Pick<SetUpPageProps, 'languages'>): VNode {
  return (
    <fieldset>
      <legend>Languages that students get a starter in</legend>
      <div class="actions">
        {Object.entries(LANGUAGES).map(([language, title]) => (
          <Checkbox label={title} name="languages" value={language} checked={languages.includes(language)} />
        ))}
      </div>
    </fieldset>
  );
}

function FolderForm({ course }: Pick<StartPageProps, 'course'>): VNode {
  return (
    <Form action={`/courses/${course.id}/assignments/folder`} submit="Upload the course" look="plain" files>
      <p>
        Zip the folder that has your ludus.yaml, with your handouts, starter, cases and opponent, or run{' '}
        <code>ludus course zip</code> there. It replaces all the settings. Extensions and marks that were given here
        stay.
      </p>
      <Field label="The zip" name="files" type="file" accept=".zip" hint={`${MAX_UPLOAD_BYTES / 1e6} MB at most.`} />
    </Form>
  );
}
