import type { VNode } from 'preact';
import { Checkbox, Field, Form } from '../components/form.js';
import { MAX_UPLOAD_BYTES } from '../route.js';
import { whyShut } from './dates.js';
import type { Entry } from './entries.js';
import type { Competition } from './shared.js';

interface UploadFormProps {
  /** The arena's. */
  readonly origin: string;
  readonly competition: Competition;
  readonly entry: Entry | undefined;
}

export function UploadForm({ origin, competition, entry }: UploadFormProps): VNode {
  const shut = whyShut(competition);
  if (shut) return <p class="muted">{shut}</p>;
  const address = `/competitions/${competition.id}`;
  return (
    <>
      <Form action={`${address}/uploads`} submit="Upload and check" files>
        <Field
          label="Your player"
          name="files"
          type="file"
          multiple
          hint={`Its source files, or one zip of them. ${MAX_UPLOAD_BYTES / 1e6} MB at most.`}
        />
        {!entry?.appears && (
          <Checkbox
            label="Appear on the ladder and in tournaments, under our pseudonym. This is voluntary."
            name="appear"
          />
        )}
      </Form>
      <p class="muted">
        Or, in your project's folder: <code style="overflow-wrap: anywhere">ludus submit --to {origin + address}</code>
      </p>
    </>
  );
}
