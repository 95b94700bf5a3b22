import type { VNode } from 'preact';
import { Checkbox, Field, Form, Labelled, Select } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { dateField } from './dates.js';
import { trailTo } from './parts.js';
import type { Competition } from './shared.js';

const EXAMPLE = 'timezone: America/New_York\nlimits:\n  moveMs: 1000\n  memoryMb: 256\nstages:\n  4:\n    cases: 10';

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
}

export function NewCompetitionPage({ course, games, invitations }: NewCompetitionPageProps): VNode {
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
          <RuleFields invitations={invitations} zone="UTC" />
        </Form>
      </section>
    </>
  );
}

interface RuleFieldsProps {
  readonly competition?: Competition;
  readonly invitations: readonly Invitation[];
  readonly zone: string;
}

export function SettingsPage({ competition, invitations, zone }: Required<RuleFieldsProps>): VNode {
  return (
    <>
      <Heading title="Settings" trail={[trailTo(competition)]}>
        Changes apply to checks and matches from now on. Earlier results stay as they are.
      </Heading>
      <section class="card">
        <Form action={`/competitions/${competition.id}/settings`} submit="Save">
          <Field label="Title" name="title" value={competition.title} maxLength={100} />
          <RuleFields competition={competition} invitations={invitations} zone={zone} />
        </Form>
      </section>
    </>
  );
}

/** Who may enter, when, and under what limits. */
function RuleFields({ competition, invitations, zone }: RuleFieldsProps): VNode {
  const date = {
    type: 'datetime-local',
    optional: true,
    hint: 'Optional. In the time zone of the settings below, or else UTC.',
  };
  return (
    <>
      <Select label="Who may enter" name="audience" value={competition?.audience}>
        <option value="course">This course</option>
        <option value="invited">This course and the invited institutions</option>
        <option value="anyone">Any team here (the ladder is public)</option>
      </Select>
      <fieldset>
        <legend>Invited institutions</legend>
        {invitations.map(({ id, name, invited }) => (
          <Checkbox label={name} name="institutions" value={id} checked={invited === 1} />
        ))}
      </fieldset>
      <Field {...date} label="Uploads open" name="opens" value={dateField(competition?.opens_at ?? null, zone)} />
      <Field {...date} label="Uploads close" name="closes" value={dateField(competition?.closes_at ?? null, zone)} />
      <Labelled
        label="Limits and stages"
        hint="Optional. Paste your course's ludus.yaml, so that students get the same checks here as at home."
      >
        <textarea name="settings" rows={8} spellcheck={false} placeholder={EXAMPLE} style="font-family: monospace">
          {/* A browser drops the first line break, which must not be one of the text's own. */}
          {`\n${competition?.settings ?? ''}`}
        </textarea>
      </Labelled>
    </>
  );
}
