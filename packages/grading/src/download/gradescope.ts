import { InputError } from '@ludus/core';
import { decodeText } from '@ludus/runner';
import { isMap, isSeq, parseDocument } from 'yaml';
import type { Author } from '../grade/class.js';
import { groupBy } from '../group-by.js';
import type { Attempt, Sorted } from './attempt.js';
import { isFolder, splitTop, type Item } from './item.js';

const METADATA = 'submission_metadata.yml';
const MAX_METADATA_BYTES = 400_000_000;
const TIME = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(?:Z|UTC|([+-]\d\d):?(\d\d))?$/;

/** Undefined if this is not Gradescope's export. */
export async function readGradescope(items: readonly Item[]): Promise<Sorted | undefined> {
  const metadata = items.find(({ name }) => name === METADATA);
  if (!metadata) return undefined;
  const content = await metadata.read(MAX_METADATA_BYTES);
  if (!content) throw new InputError(`${METADATA} is a link, or is larger than ${MAX_METADATA_BYTES / 1e6} MB.`);
  const folders = groupBy(
    items.filter((item) => item !== metadata),
    ({ name }) => splitTop(name)[0],
  );
  const attempts: Attempt[] = [];
  // One submission at a time: the file holds every test's output, and would parse to many times its size.
  for (const text of decodeText(content).split(/^(?=submission_\d+:)/m)) {
    const label = /^submission_\d+/.exec(text)?.[0];
    if (!label) continue;
    const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
    const record = document.get(label);
    if (document.errors.length > 0)
      throw new InputError(`${METADATA} is damaged at ${label}. Export the submissions from Gradescope again.`);
    const submitters = isMap(record) ? record.get(':submitters') : undefined;
    const authors = isSeq(submitters) ? submitters.items.flatMap(authorOf) : [];
    if (!authors[0]) continue;
    const [, date, time, hours, minutes] = TIME.exec(field(record, ':created_at')) ?? [];
    attempts.push({
      owner: label,
      label,
      authors,
      items: (folders.get(label) ?? []).map((item) => ({ ...item, name: splitTop(item.name)[1] })),
      ...(date && { submittedAt: `${date}T${time}${hours ? `${hours}:${minutes}` : 'Z'}` }),
      feedbackName: `${label}.html`,
    });
    folders.delete(label);
  }
  const strays = [...folders.values()].flat().filter((item) => !isFolder(item));
  const unmatched = strays.map(({ name }) => ({ file: name, reason: `${METADATA} does not say whose it is.` }));
  return { layout: 'gradescope', attempts, unmatched };
}

function field(record: unknown, key: string): string {
  const value = isMap(record) ? record.get(key) : undefined;
  return typeof value === 'string' && !/^(~|null)$/.test(value) ? value.trim() : '';
}

function authorOf(record: unknown): Author[] {
  const [name, email] = [field(record, ':name'), field(record, ':email')];
  const id = field(record, ':sid') || email || name;
  return id ? [{ id, name: name || id, ...(email && { email }) }] : [];
}
