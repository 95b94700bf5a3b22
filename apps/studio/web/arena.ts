// A studio that an arena serves: the work is kept there, and is handed in there.
import type { Change, Files, Project, Store } from '../src/project.js';
import { fromBase64 } from '../src/worker/payload.js';
import { withChanges } from './work/files.js';
import { withStarter, type WorkRecord } from './work/work-record.js';

export interface Draft {
  readonly user: number;
  readonly revision: number;
  readonly work?: WorkRecord;
  /** False if another tab came first, in which case this is what that one saved. */
  readonly saved?: boolean;
}

export interface Terms {
  /** A sentence each. Absent for the course's staff. */
  readonly terms?: readonly string[];
  readonly refusal?: string;
}

export interface Receipt {
  readonly url: string;
  readonly receipt: string;
  readonly arrived: string;
  readonly daysLate: number;
  /** These very files were handed in before. */
  readonly isRepeat: boolean;
}

async function ask<Answer>(address: string, body?: FormData | object): Promise<Answer> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(address, {
    method: body ? 'POST' : 'GET',
    headers: { accept: 'application/json', ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => undefined);
  if (response?.status === 401)
    throw new Error('You are signed out. Open your course again in another tab, and come back to this one.');
  const answer = (await response?.json().catch(() => undefined)) as
    (Answer & { error?: { message: string } }) | undefined;
  if (response?.ok && answer) return answer;
  throw new Error(answer?.error?.message ?? "Your course's site does not answer. Check your connection.");
}

const workAddress = (course: string, { language }: Project): string => `${course}/studio/${language}/work`;

export const readDraft = (course: string, project: Project): Promise<Draft> => ask(workAddress(course, project));

export class ArenaStore implements Store {
  constructor(
    private readonly course: string,
    private readonly project: Project,
    private last: Draft,
  ) {}

  async read(): Promise<Files> {
    return this.take(await readDraft(this.course, this.project)).files;
  }

  async write(changes: readonly Change[]): Promise<Files> {
    for (;;) {
      const { user, revision } = this.last;
      const record = withStarter(this.last.work, this.project.starter);
      const work = { ...record, files: withChanges(record.files, changes) };
      const draft = await ask<Draft>(workAddress(this.course, this.project), { user, revision, work });
      const { files } = this.take(draft);
      if (draft.saved) return files;
    }
  }

  /** The files are in base 64. */
  handIn(stage: number, files: Files): Promise<Receipt> {
    const form = new FormData();
    form.append('user', String(this.last.user));
    for (const [name, content] of Object.entries(files)) form.append('files', new Blob([fromBase64(content)]), name);
    return ask(`${this.course}/stages/${stage}/hand-ins`, form);
  }

  terms(stage: number): Promise<Terms> {
    return ask(`${this.course}/stages/${stage}`);
  }

  private take(draft: Draft): WorkRecord {
    if (draft.user !== this.last.user)
      throw new Error('Somebody else has signed in on this browser. Sign in again, in another tab.');
    this.last = draft;
    return withStarter(draft.work, this.project.starter);
  }
}
