import { plural } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Checkbox, Field, Form, Hidden, Select, TextArea } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { MAX_UPLOAD_BYTES } from '../route.js';
import { dateField } from '../times.js';
import { trailTo } from './parts.js';
import type { Competition } from './shared.js';

const EXAMPLE = 'limits:\n  moveMs: 1000\n  memoryMb: 256\nstages:\n  4:\n    cases: 10';

export interface Invitation {
  /** The institution's, as is the name. */
  readonly id: number;
  readonly name: string;
  readonly invited: number;
}

interface NewCompetitionPageProps {
  readonly course: number;
  readonly games: readonly { readonly name: string; readonly title: string }[];
  readonly invitations: readonly Invitation[];
  readonly zone: string;
}

export function NewCompetitionPage({ course, games, invitations, zone }: NewCompetitionPageProps): VNode {
  const address = `/courses/${course}`;
  return (
    <>
      <Heading title="Open a competition" trail={[{ href: address, label: 'The course' }]}>
        You can change all of this later, except the game.
      </Heading>
      <section class="card">
        <Form action={`${address}/competitions`} submit="Open the competition">
          <Field label="Title" name="title" maxLength={100} />
          <Select label="Game" name="game">
            {games.map(({ name, title }) => (
              <option value={name}>{title}</option>
            ))}
          </Select>
          <RuleFields invitations={invitations} zone={zone} />
        </Form>
      </section>
    </>
  );
}

interface RuleFieldsProps {
  readonly competition?: Competition;
  /** The ladder's stronger one, or empty. */
  readonly bot?: string;
  readonly invitations: readonly Invitation[];
  readonly zone: string;
}

interface CourseFolderProps {
  readonly competition: Competition;
  /** Of the course's folder. */
  readonly files: readonly string[];
  readonly warnings: readonly string[];
}

export function SettingsPage({
  invitations,
  zone,
  bot,
  ...folder
}: Required<RuleFieldsProps> & CourseFolderProps): VNode {
  const { competition, warnings } = folder;
  return (
    <>
      <Heading title="Settings" trail={[trailTo(competition)]}>
        Changes apply to checks and matches from now on. Earlier results stay as they are.
      </Heading>
      {warnings.map((warning) => (
        <p class="notice">{warning}</p>
      ))}
      <section class="card">
        <Form action={`/competitions/${competition.id}/settings`} submit="Save">
          <Field label="Title" name="title" value={competition.title} maxLength={100} />
          <RuleFields competition={competition} bot={bot} invitations={invitations} zone={zone} />
        </Form>
      </section>
      <CourseFolder {...folder} />
      <Ending competition={competition} />
    </>
  );
}

function Ending({ competition: { id, archived } }: Pick<CourseFolderProps, 'competition'>): VNode {
  return (
    <div class="cards">
      <Card title="Archive it">
        <p>An archived competition takes no uploads and plays no matches. Its results can still be seen.</p>
        <Form action={`/competitions/${id}/archive`} submit={archived ? 'Bring it back' : 'Archive it'} look="plain">
          <Hidden name="archived" value={archived ? 'off' : 'on'} />
        </Form>
      </Card>
      <Card title="Delete it">
        <Form action={`/competitions/${id}/delete`} submit="Delete it for good" look="danger">
          <Checkbox label="Delete all its uploads, matches and tournaments" name="sure" />
        </Form>
      </Card>
    </div>
  );
}

function CourseFolder({ competition, files }: CourseFolderProps): VNode {
  return (
    <Card title="Your course's folder">
      <p>
        For cases, stages, starter files or an opponent of your own, run <code>ludus course zip</code> in your course's
        folder, and upload the zip. Its ludus.yaml replaces the limits and stages above. Students see none of its files.
      </p>
      {files.length > 0 && (
        <details>
          <summary>The arena has {plural(files.length, 'file')} of it</summary>
          <ul>
            {files.map((file) => (
              <li>
                <code>{file}</code>
              </li>
            ))}
          </ul>
        </details>
      )}
      <Form action={`/competitions/${competition.id}/course`} submit="Upload the course" files>
        <Field label="The zip" name="files" type="file" accept=".zip" hint={`${MAX_UPLOAD_BYTES / 1e6} MB at most.`} />
      </Form>
    </Card>
  );
}

/** Who may enter, when, and under what limits. */
function RuleFields({ competition, bot, invitations, zone }: RuleFieldsProps): VNode {
  const date = {
    type: 'datetime-local',
    optional: true,
    hint: `Optional. In ${zone} time.`,
  };
  return (
    <>
      <Select label="Who may enter" name="audience" value={competition?.audience}>
        <option value="course">This course</option>
        <option value="invited">This course and the invited institutions</option>
        <option value="anyone">Any team here (the ladder is public)</option>
      </Select>
      <fieldset>
        <legend>Invited institutions, if you have chosen to invite some</legend>
        {invitations.map(({ id, name, invited }) => (
          <Checkbox label={name} name="institutions" value={id} checked={invited === 1} />
        ))}
      </fieldset>
      <Field {...date} label="Uploads open" name="opens" value={dateField(competition?.opens_at ?? null, zone)} />
      <Field {...date} label="Uploads close" name="closes" value={dateField(competition?.closes_at ?? null, zone)} />
      <Field
        label="A stronger bot to chase"
        name="bot"
        value={bot}
        placeholder="strong:10"
        optional
        hint="Optional. strong:10 tries ten times as many positions as strong, and its games take ten times as long."
      />
      <TextArea
        label="Limits and stages"
        hint="Optional. Paste your course's ludus.yaml, so that students get the same checks here as at home."
        name="settings"
        rows={8}
        placeholder={EXAMPLE}
        value={competition?.settings}
        isCode
      />
    </>
  );
}
