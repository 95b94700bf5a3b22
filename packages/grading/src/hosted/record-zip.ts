// A record that has come as a zip: a backup, or a course's folder with the record somewhere in it.
import { InputError } from '@ludus/core';
import { decodeText } from '@ludus/runner';
import { openZip } from '../download/zip.js';
import type { Student } from '../grade/class.js';
import { CHECKS } from '../record/checks.js';
import { HEAD_KEY, RECORD, TermRecord } from '../record/record.js';
import { memoryStore } from '../store/memory-store.js';
import type { Store } from '../store/store.js';
import { People } from '../term/people.js';

const MAX_FILES = 200_000;
const MAX_BYTES = 1_000_000_000;
const MAX_SECRET_BYTES = 10_000;

export interface SentRecord {
  readonly store: Store;
  /** Everybody who has ever been in its class. */
  readonly students: readonly (Student & { readonly isDropped: boolean })[];
  /** If the zip has a ludus.secret. */
  readonly secret?: string;
}

/** `name` is what a message calls the zip. */
export async function readRecordZip(zip: Uint8Array, name: string): Promise<SentRecord> {
  const refusal = (cause: string): InputError =>
    new InputError(`${name} ${cause}. Make it with: ludus record backup FOLDER record.zip`);
  const opened = await openZip(Buffer.from(zip.buffer, zip.byteOffset, zip.length), MAX_FILES, (problem) =>
    refusal(problem === 'too-many-files' ? `has more than ${MAX_FILES} files` : 'is not a zip that can be opened'),
  );
  try {
    const items = opened.items.filter((item) => !item.isLink && !/(^|\/)(\.|__MACOSX\/)|\/$/.test(item.name));
    const [head, another] = items.filter((item) => `/${item.name}`.endsWith(`/${HEAD_KEY}`));
    if (!head || another) throw refusal(head ? 'holds several records' : "holds no term's record");
    const root = head.name.slice(0, -HEAD_KEY.length);
    const entries = new Map<string, Uint8Array>();
    let room = MAX_BYTES;
    for (const item of items.filter((one) => [RECORD, CHECKS].some((part) => one.name.startsWith(root + part)))) {
      const content = await item.read(room);
      if (!content) throw refusal(`unpacks to more than ${MAX_BYTES / 1e6} MB`);
      room -= content.length;
      entries.set(item.name.slice(root.length), content);
    }
    const secret = await items.find((item) => /(^|\/)ludus\.secret$/.test(item.name))?.read(MAX_SECRET_BYTES);
    const store = memoryStore(name, entries);
    const people = new People(TermRecord.open(store).facts);
    const stays = ({ id }: Student): boolean =>
      !people.hasRoster || people.current.some(({ members }) => members.has(id));
    return {
      store,
      students: people.everyone.map((student) => ({ ...student, isDropped: !stays(student) })),
      secret: secret && decodeText(secret).trim(),
    };
  } finally {
    opened.close();
  }
}
