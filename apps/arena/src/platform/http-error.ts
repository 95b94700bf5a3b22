import { isInputError } from '@ludus/core';
import { html } from '@ludus/viewer';
import type { Answer } from '../route.js';

const TITLES: Readonly<Record<number, string>> = {
  401: 'Please sign in',
  403: 'Not open to you',
  404: 'No such page',
  413: 'Too large',
  429: 'Too many tries',
  500: 'Something went wrong',
  503: 'Not available',
};

/** A request that is turned down, with a sentence for the person who made it. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}

/** Undefined if the error is our own bug. */
export function asHttpError(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (isInputError(error)) return new HttpError(400, error.message);
  const { statusCode = 500, message } = Object(error) as { statusCode?: number; message?: string };
  return statusCode < 500 ? new HttpError(statusCode, `The request cannot be read: ${message}`) : undefined;
}

export function errorPage({ status, message }: HttpError): Answer {
  const title = TITLES[status] ?? 'That did not work';
  const body = html`<h1>${title}</h1>
    <p role="alert" style="white-space: pre-wrap">${message}</p>
    <p>Use your browser's Back button, or go to the <a href="/">home page</a>.</p>`;
  return { title, body, status, json: { error: { message } } };
}
