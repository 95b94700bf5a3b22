import * as z from 'zod';
import type { Arena } from '../arena.js';
import type { Route } from '../route.js';
import { sessionCookie } from './sessions.js';
import { VERSION } from './version.js';

const ERROR = z.object({ error: z.object({ message: z.string() }) });
const refused = (description: string): object => ({
  description,
  content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
});

/** Made from the routes themselves, so that it cannot fall behind them. */
export function describeApi(arena: Arena, routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operation(route);
  return {
    openapi: '3.1.0',
    info: { title: 'Ludus Arena', version: VERSION, description: 'Send "Accept: application/json" to get JSON.' },
    servers: [{ url: arena.origin }],
    security: [{ command: [] }, { browser: [] }, {}],
    paths,
    components: {
      schemas: { Error: z.toJSONSchema(ERROR) },
      securitySchemes: {
        command: { type: 'http', scheme: 'bearer' },
        browser: { type: 'apiKey', in: 'cookie', name: sessionCookie(arena) },
      },
    },
  };
}

function operation({ method, path, summary, input, files, limit }: Route): object {
  const schema = z.toJSONSchema(input ?? z.object({}), { io: 'input', unrepresentable: 'any' });
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries(method === 'GET' ? (schema.properties ?? {}) : {}).map(([name, field]) => ({
    name,
    in: 'query',
    required: schema.required?.includes(name) ?? false,
    schema: field,
  }));
  const attached = { type: 'array', items: { type: 'string', contentMediaType: 'application/octet-stream' } };
  const content = files
    ? { 'multipart/form-data': { schema: { ...schema, properties: { ...schema.properties, files: attached } } } }
    : { 'application/json': { schema }, 'application/x-www-form-urlencoded': { schema } };
  return {
    summary,
    parameters: [...inPath, ...inQuery],
    ...(method === 'POST' && (input || files) && { requestBody: { content } }),
    responses: {
      200: { description: 'Done.' },
      303: { description: 'For a browser: where to go next.' },
      400: refused('The input is wrong.'),
      401: refused('Not signed in.'),
      403: refused('It does not exist, or is not open to this person.'),
      ...(method === 'POST' && { 413: refused('Too large.') }),
      ...(limit && { 429: refused('Too many tries. Retry-After gives the seconds to wait.') }),
      ...(limit === 'upload' && { 503: refused('The arena has no sandbox.') }),
    },
  };
}
