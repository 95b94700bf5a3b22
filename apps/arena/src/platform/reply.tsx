import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { renderPage } from '@ludus/viewer';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Layout } from '../components/layout.js';
import type { Answer, User } from '../route.js';

/** Each page carries the rest of its policy itself. */
export const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  // Under no-referrer, a browser would send our own forms with "Origin: null".
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export function allowFraming(reply: FastifyReply): void {
  reply.removeHeader('content-security-policy').header('cross-origin-resource-policy', 'cross-origin');
  // An LMS may have opened a window, and want to hear from it.
  reply.removeHeader('cross-origin-opener-policy');
}

export function isFramed({ headers }: FastifyRequest): boolean {
  return headers['sec-fetch-dest'] === 'iframe';
}

export function wantsJson({ headers }: FastifyRequest): boolean {
  return headers.accept?.includes('application/json') === true;
}

export function send(reply: FastifyReply, answer: Answer, user: User | undefined): FastifyReply {
  const isJson = wantsJson(reply.request);
  if ('download' in answer && !(isJson && answer.json !== undefined)) {
    const { content } = answer;
    const name = encodeURIComponent(Buffer.from(answer.download).toString()).replace(/['()*]/g, '_');
    return reply
      .header('content-disposition', `attachment; filename*=UTF-8''${name}`)
      .type('application/octet-stream')
      .send(
        typeof content === 'string' || content instanceof Uint8Array ? Buffer.from(content) : Readable.from(content),
      );
  }
  if ('gzipped' in answer && !isJson) return sendKept(reply, answer);
  if ('title' in answer) reply.code(answer.status ?? 200);
  if (!isJson) {
    if ('redirect' in answer) return reply.redirect(answer.redirect.replace(/[^!-~]+/g, encodeURIComponent), 303);
    if ('document' in answer) return reply.type('text/html; charset=utf-8').send(answer.document);
    if ('title' in answer) {
      if (answer.refreshSeconds !== undefined) reply.header('refresh', answer.refreshSeconds);
      const page = (
        <Layout {...answer} user={user} isFramed={isFramed(reply.request)}>
          {answer.body}
        </Layout>
      );
      return reply.type('text/html; charset=utf-8').send(renderPage(page));
    }
  }
  const fallback =
    'redirect' in answer ? { redirect: answer.redirect } : 'title' in answer ? { title: answer.title } : {};
  return reply.type('application/json; charset=utf-8').send(JSON.stringify(answer.json ?? fallback));
}

function sendKept(reply: FastifyReply, { gzipped, tag }: { gzipped: Uint8Array; tag: string }): FastifyReply {
  const { 'if-none-match': known = '', 'accept-encoding': encodings = '' } = reply.request.headers;
  reply.headers({ 'cache-control': 'private, no-cache', etag: `W/"${tag}"`, vary: 'accept, accept-encoding' });
  if (known.includes(`"${tag}"`)) return reply.code(304).send();
  reply.type('text/html; charset=utf-8');
  return encodings.includes('gzip')
    ? reply.header('content-encoding', 'gzip').send(gzipped)
    : reply.send(gunzipSync(gzipped));
}
