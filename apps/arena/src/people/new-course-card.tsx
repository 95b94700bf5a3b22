import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Checkbox, Form, Select } from '../components/form.js';
import { ZoneSelect } from '../components/zone-select.js';
import { NameField } from './fields.js';
import type { Institution } from './records.js';

interface NewCourseCardProps {
  /** Where this person may start one. With none, there is no card. */
  readonly institutions: readonly Institution[];
  /** Anyone else always teaches the course that they add. */
  readonly isAdmin?: boolean;
}

export function NewCourseCard({ institutions, isAdmin }: NewCourseCardProps): VNode | null {
  if (institutions.length === 0) return null;
  return (
    <Card title="A new course">
      <Form action="/courses" submit="Add the course">
        <NameField label="Name of the course" />
        <Select label="Held at" name="institution">
          {institutions.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </Select>
        <ZoneSelect />
        {isAdmin && <Checkbox label="I teach it myself" name="teach" />}
      </Form>
    </Card>
  );
}
