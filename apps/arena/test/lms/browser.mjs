// A launch as a browser would carry it, by fetch. The jar knows names, values and expiry, not paths or SameSite.
import { beginLaunch } from './launches.mjs';

const splitPair = (pair) => [pair.split('=')[0].trim(), pair.slice(pair.indexOf('=') + 1).trim()];
const headerOf = (jar) => [...jar].map(([name, value]) => `${name}=${value}`).join('; ');

function keepCookies(jar, response) {
  for (const line of response.headers.getSetCookie()) {
    const [name, value] = splitPair(line.split(';')[0]);
    const maxAge = /;\s*max-age=(-?\d+)/i.exec(line)?.[1];
    const expired = maxAge ? Number(maxAge) <= 0 : Date.parse(/;\s*expires=([^;]+)/i.exec(line)?.[1]) <= Date.now();
    if (expired) jar.delete(name);
    else jar.set(name, value);
  }
}

function postAcrossSites(site, url, form, cookie) {
  const headers = {
    accept: 'text/html',
    origin: site.url,
    'sec-fetch-site': 'cross-site',
    'sec-fetch-dest': 'document',
  };
  const body = new URLSearchParams(form);
  return fetch(url, { method: 'POST', redirect: 'manual', headers: { ...headers, ...(cookie && { cookie }) }, body });
}

/** If the tool does not send the login on to the LMS, gives only that `response` and the `cookie`. */
export async function launchByFetch(site, course, person, options = {}) {
  const launch = beginLaunch(site, course, person, options);
  const jar = new Map(
    (options.cookie ?? '')
      .split(';')
      .filter((pair) => pair.includes('='))
      .map(splitPair),
  );
  const login = await postAcrossSites(site, site.tool.loginUrl, launch.login, headerOf(jar));
  keepCookies(jar, login);
  const cookieBefore = headerOf(jar);
  const location = login.headers.get('location');
  if (!location?.startsWith(`${site.url}/`)) return { response: login, cookie: cookieBefore };
  await login.arrayBuffer();
  const answer = await (await fetch(location, { redirect: 'manual' })).text();
  if (!launch.answer) throw new Error(`The LMS refused the tool's login: ${answer}`);
  const { url, form } = launch.answer;
  const post = (fields, cookie) => postAcrossSites(site, url, fields, cookie);
  const response = await post(form, cookieBefore);
  keepCookies(jar, response);
  return { response, cookie: headerOf(jar), form, cookieBefore, post };
}
