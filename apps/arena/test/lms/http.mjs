// A handler takes (site, request, ...groups of its path) and returns { status?, headers?, body } or throws a Refusal.
import { media } from './names.mjs';

export class Refusal extends Error {
  constructor(status, message, { complaint = false, headers = {} } = {}) {
    super(message);
    Object.assign(this, { status, complaint, headers });
  }
}

/** Refuses a request that breaks the protocol. */
export function demand(condition, message, status = 400) {
  if (!condition) throw new Refusal(status, message, { complaint: true });
}

/** Refuses a request that a correct tool might have sent. */
export function refuseIf(condition, message, status, headers) {
  if (condition) throw new Refusal(status, message, { headers });
}

export function demandValues(actual, expected) {
  for (const [name, value] of Object.entries(expected)) {
    demand(actual[name] === value, `${name} must be ${JSON.stringify(value)}, not ${JSON.stringify(actual[name])}`);
  }
}

export function demandFresh(site, name, value) {
  demand(isText(value), `${name} is missing`);
  demand(!site.seen.has(`${name} ${value}`), `${name} was used before`);
  site.seen.add(`${name} ${value}`);
}

export const isText = (value) => typeof value === 'string' && value !== '';
export const isUrl = (value) => isText(value) && /^https?:\/\//.test(value) && URL.canParse(value);
export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
export const bearerOf = (request) => /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
export const json = (value, type = 'application/json') => ({
  headers: { 'content-type': type },
  body: JSON.stringify(value),
});

function bodyOf(request, type) {
  const sent = request.headers['content-type']?.split(';')[0].trim();
  demand(sent === type, `Content-Type must be ${type}, not ${sent}`, 415);
  return request.body;
}

export const readForm = (request) => Object.fromEntries(new URLSearchParams(bodyOf(request, media.form)));

export function readJson(request, type = 'application/json') {
  const body = bodyOf(request, type);
  let value;
  try {
    value = JSON.parse(body);
  } catch {
    demand(false, 'the body is not JSON');
  }
  demand(isObject(value), 'the body must be a JSON object');
  return value;
}

/** One page of rows. The next page is neither first nor last in the Link header, so a tool has to read each `rel`. */
export function paged(site, request, rows, type, wrap = (page) => page) {
  demand(request.headers.accept?.includes(type), `Accept must name ${type}`, 406);
  const page = Number(request.query.page ?? 1);
  const limit = Number(request.query.limit ?? site.pageSize);
  demand(
    [page, limit].every((n) => Number.isInteger(n) && n > 0),
    'page and limit must be positive whole numbers',
  );
  const size = Math.min(limit, site.pageSize);
  const last = Math.max(1, Math.ceil(rows.length / size));
  const links = Object.entries({ first: 1, ...(page < last && { next: page + 1 }), last }).map(
    ([rel, to]) => `<${site.url}${request.path}?${new URLSearchParams({ ...request.query, page: to })}>; rel="${rel}"`,
  );
  const { headers, body } = json(wrap(rows.slice((page - 1) * size, page * size)), type);
  return { headers: { ...headers, link: links.join(site.canvas ? ',' : ', ') }, body };
}
