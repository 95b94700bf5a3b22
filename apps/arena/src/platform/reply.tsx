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

export function wantsJson({ headers }: FastifyRequest): boolean {
  return headers.accept?.includes('application/json') === true;
}

export function send(reply: FastifyReply, answer: Answer, user: User | undefined): FastifyReply {
  const isJson = wantsJson(reply.request);
  if ('download' in answer && !(isJson && answer.json !== undefined)) {
    const name = encodeURIComponent(Buffer.from(answer.download).toString()).replace(/['()*]/g, '_');
    return reply
      .header('content-disposition', `attachment; filename*=UTF-8''${name}`)
      .type('application/octet-stream')
      .send(Buffer.from(answer.content));
  }
  if ('title' in answer) reply.code(answer.status ?? 200);
  if (!isJson) {
    if ('redirect' in answer) return reply.redirect(answer.redirect.replace(/[^!-~]+/g, encodeURIComponent), 303);
    if ('document' in answer) return reply.type('text/html; charset=utf-8').send(answer.document);
    if ('title' in answer) {
      if (answer.refreshSeconds !== undefined) reply.header('refresh', answer.refreshSeconds);
      const page = (
        <Layout title={answer.title} user={user} gamePackage={answer.gamePackage}>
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
