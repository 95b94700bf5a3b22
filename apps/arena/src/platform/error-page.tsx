import type { Answer } from '../route.js';
import type { HttpError } from './http-error.js';

const TITLES: Readonly<Record<number, string>> = {
  401: 'Please sign in',
  403: 'Not open to you',
  404: 'No such page',
  409: 'Changed elsewhere',
  413: 'Too large',
  429: 'Too many tries',
  500: 'Something went wrong',
  502: 'The LMS did not answer as it should',
  503: 'Not available',
};

export function errorPage({ status, message }: HttpError): Answer {
  const title = TITLES[status] ?? 'That did not work';
  const body = (
    <>
      <h1>{title}</h1>
      <p role="alert" style="white-space: pre-wrap">
        {message}
      </p>
      <p>
        Use your browser's Back button, or go to the <a href="/">home page</a>.
      </p>
    </>
  );
  return { title, body, status, json: { error: { message } } };
}
