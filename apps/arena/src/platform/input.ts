import { InputError, quote } from '@ludus/core';
import type { FastifyRequest } from 'fastify';
import { MAX_UPLOAD_BYTES, type Route, type RouteRequest } from '../route.js';
import { FORM_FIELD } from './double-click.js';
import { HttpError } from './http-error.js';

export const MAX_FORM_BYTES = 1_000_000;
export const MAX_PARTS = 1000;
/** Room for the names of the files and the lines between them. */
const WRAPPING_BYTES = 250_000;

export const maxBytesOf = (route: Route): number => route.maxBytes ?? (route.files ? MAX_UPLOAD_BYTES : MAX_FORM_BYTES);

function tooLarge(route: Route): HttpError {
  if (route.maxBytes !== undefined)
    return new HttpError(413, `This can be at most ${route.maxBytes / 1e6} MB, and it is larger.`);
  return new HttpError(
    413,
    route.files
      ? `An upload can be at most ${MAX_UPLOAD_BYTES / 1e6} MB, and this one is larger. Send your source files only, without folders such as node_modules, .git or .venv.`
      : `A form can be at most ${MAX_FORM_BYTES / 1e6} MB, and this one is larger.`,
  );
}

/** From the headers alone, so that nobody waits for an upload that will be refused. */
export function checkLength(route: Route, { headers }: FastifyRequest): void {
  const most = maxBytesOf(route) + (route.files ? WRAPPING_BYTES : 0);
  if (Number(headers['content-length']) > most) throw tooLarge(route);
}

export async function readInput(
  route: Route,
  request: FastifyRequest,
): Promise<Pick<RouteRequest<unknown>, 'input' | 'files'> & { readonly form?: unknown }> {
  const { fields, files } = request.isMultipart()
    ? await readParts(route, request)
    : { fields: (route.method === 'GET' ? request.query : request.body) ?? {}, files: [] };
  // SQLite would keep such a text whole, and give back only its start.
  if (Object.values(fields).some((value) => typeof value === 'string' && value.includes('\0')))
    throw new InputError('A field holds a NUL character, which is not text. Type it again without pasting.');
  const { [FORM_FIELD]: form } = fields as Record<string, unknown>;
  if (!route.input) return { input: undefined, files, form };
  const parsed = route.input.safeParse(fields, {
    error: ({ input }) => (input === undefined ? 'This is missing.' : undefined),
  });
  if (parsed.success) return { input: parsed.data, files, form };
  const lines = parsed.error.issues.map(({ path, message }) =>
    path.length ? `${path.join('.')}: ${message}` : message,
  );
  throw new InputError(lines.slice(0, 10).join('\n'));
}

async function readParts(
  route: Route,
  request: FastifyRequest,
): Promise<{ fields: object; files: RouteRequest<unknown>['files'] }> {
  const fields = new Map<string, unknown[]>();
  const files: { name: string; content: Uint8Array }[] = [];
  let room = route.files ? maxBytesOf(route) : 0;
  let formRoom = MAX_FORM_BYTES;
  try {
    for await (const part of request.parts({ limits: { fileSize: maxBytesOf(route) + 1 } })) {
      if (part.type === 'field') {
        formRoom -= Buffer.byteLength(typeof part.value === 'string' ? part.value : JSON.stringify(part.value));
        if (formRoom < 0 || part.valueTruncated) throw tooLarge(route);
        fields.set(part.fieldname, [...(fields.get(part.fieldname) ?? []), part.value]);
        continue;
      }
      if (!route.files) throw new InputError('This form takes no files.');
      const chunks: Buffer[] = [];
      for await (const chunk of part.file as AsyncIterable<Buffer>) {
        room -= chunk.length;
        if (room < 0) throw tooLarge(route);
        chunks.push(chunk);
      }
      // A file field that was left empty arrives as a file with no name.
      if (part.filename) files.push({ name: safeName(part.filename), content: Buffer.concat(chunks) });
    }
  } catch (error) {
    // The rest is thrown away as it comes: a browser shows no answer until it has sent everything.
    request.raw.unpipe().resume();
    if (error instanceof HttpError || error instanceof InputError) throw error;
    if ((error as { statusCode?: number }).statusCode === 413)
      throw new HttpError(413, `An upload can hold at most ${MAX_PARTS} files and ${maxBytesOf(route) / 1e6} MB.`);
    throw new InputError('The upload did not arrive whole, so nothing was saved. Send it again.');
  }
  const entries = [...fields].map(([name, values]) => [name, values.length === 1 ? values[0] : values] as const);
  return { fields: Object.fromEntries(entries), files };
}

function safeName(given: string): string {
  const name = given.replaceAll('\\', '/');
  if (/^\/|^\w:|(^|\/)\.\.(\/|$)|\p{Cc}/u.test(name))
    throw new InputError(`The file name ${quote(given)} is not a plain path inside your player's folder.`);
  return name;
}
