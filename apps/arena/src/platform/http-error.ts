import { isInputError } from '@ludus/core';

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
