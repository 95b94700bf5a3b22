import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { decodeText } from '@ludus/runner';
import type { Course } from '../course/course.js';

export interface Secret {
  readonly text: string;
  readonly file: string;
  readonly isNew: boolean;
}

/** Beside the course file, or else in the current folder. */
export function secretFile(course: Course): string {
  return path.resolve(path.dirname(course.file ?? '.'), 'ludus.secret');
}

/** From `ludus.secret`, which is made when first needed. */
export function courseSecret(course: Course): Secret {
  const file = secretFile(course);
  const isNew = !existsSync(file);
  if (isNew) writeFileSync(file, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flag: 'wx' });
  const text = decodeText(readFileSync(file)).trim();
  if (text === '')
    throw new InputError(`${file} is empty. Put your copy of it back, or delete it to get a new secret and new cases.`);
  return { text, file, isNew };
}

/** A regrade repeats it, and it gives away no other case: not even this one's, once the code has changed. */
export function gradedSeed(secret: string, stage: number, caseNumber: number, codeHash: string): string {
  return createHmac('sha256', secret).update(`${stage}:${caseNumber}:${codeHash}`).digest('hex');
}
