import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, plural, quote } from '@ludus/core';
import { explain, indent, printable, type StageResult } from '@ludus/grading';
import { zipBytes } from '@ludus/grading/pack';
import { askForToken, readLogins, saveLogins } from '../arena-login.js';
import { playerFiles } from '../player-files.js';
import { colors, say, sayJson } from '../terminal.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';

interface Check {
  readonly status: 'waiting' | 'checking' | 'checked' | 'not-checked';
  readonly stages: readonly StageResult[];
}

/** A competition answers with the first, and a stage with the rest. */
interface Sent {
  readonly version?: number;
  readonly handInId?: number;
  readonly receipt?: string;
  readonly arrived?: string;
  readonly daysLate?: number;
}

class TokenRefused extends InputError {}

export async function run(location: string, options: GlobalOptions & { readonly to?: string }): Promise<number> {
  const logins = readLogins();
  const page = pageAt(options.to ?? logins.competitions[path.resolve(location)]);
  const { origin } = page;
  const stageNumber = /\/stages\/(\d+)$/.exec(page.pathname)?.[1];
  const isStage = stageNumber !== undefined;
  const form = new FormData();
  const workspace = await openWorkspace(options, [location], { needs: 'types' });
  const stage = workspace.stages.find(({ number }) => number === Number(stageNumber));
  const files = await playerFiles(location, workspace, stage?.stage.whole?.name);
  form.append('files', new Blob([new Uint8Array(await zipBytes(files))]), 'player.zip');
  const token = process.env.LUDUS_TOKEN?.trim() ?? logins.tokens[origin] ?? (await askForToken(origin));
  if (!/^[\w.~-]+$/.test(token))
    throw new InputError(`That is not a token. Copy the whole of it from ${origin}/account`);

  const sent = await call<Sent>(`${page.href}/${isStage ? 'hand-ins' : 'uploads'}`, token, form).catch(
    (error: unknown) => {
      if (error instanceof TokenRefused && Reflect.deleteProperty(logins.tokens, origin)) saveLogins(logins);
      throw error;
    },
  );
  const url = isStage ? `${origin}/hand-ins/${Number(sent.handInId)}` : `${origin}/versions/${Number(sent.version)}`;
  const lateness = sent.daysLate ? `${plural(sent.daysLate, 'day')} late` : 'on time';
  const receipt = isStage ? printable(`Receipt ${sent.receipt}: it arrived ${sent.arrived}, ${lateness}.\n`) : '';
  process.stderr.write(
    `Handed in: ${url}\n${receipt}Waiting for its ${isStage ? 'practice ' : ''}check. You can press Ctrl-C now, and look at that page later.\n`,
  );
  if (process.env.LUDUS_TOKEN === undefined) logins.tokens[origin] = token;
  // A stage is never remembered: next month's work would replace its hand-in, and be late.
  if (!isStage) logins.competitions[path.resolve(location)] = page.href;
  saveLogins(logins);

  let check = await call<Check>(url, token);
  for (let wait = 300; check.status === 'waiting' || check.status === 'checking'; wait = Math.min(wait * 1.3, 5000)) {
    await sleep(wait);
    check = await call<Check>(url, token);
  }
  if (options.json) sayJson({ url, ...check });
  else sayCheck(check, url);
  if (check.status !== 'checked') return 3;
  return check.stages.every(({ passed }) => passed) ? 0 : 1;
}

function pageAt(address: string | undefined): URL {
  const example =
    "Give --to and the address of a stage's or a competition's page, such as https://arena.example/courses/1/stages/2";
  if (address === undefined) throw new InputError(`Where to? ${example}`);
  const page = /^https?:\/\/[^/\s@]+\/(competitions|courses\/\d+\/stages)\/\d+/i.exec(address.trim())?.[0];
  if (page === undefined || !URL.canParse(page))
    throw new InputError(`${quote(address)} is not a stage or a competition. ${example}`);
  return new URL(page);
}

async function call<T>(url: string, token: string, body?: FormData): Promise<T> {
  const { origin } = new URL(url);
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    body,
    headers: { accept: 'application/json', authorization: `Bearer ${token}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(120_000),
  }).catch(() => {
    throw new InputError(`${origin} does not answer. Check the address and your connection, and try again.`);
  });
  const json = (await response.json().catch(() => undefined)) as (T & { error?: { message?: string } }) | undefined;
  if (response.status === 401)
    throw new TokenRefused(
      `${origin} does not know that token any more. Make a new one at ${origin}/account, and run this again.`,
    );
  if (response.ok && json) return json;
  throw new InputError(
    printable(json?.error?.message ?? `${origin} did not answer as an arena does (status ${response.status}).`),
  );
}

function sayCheck({ status, stages }: Check, url: string): void {
  const { bold, green, red } = colors();
  if (status !== 'checked')
    return say(`The arena has your player, but could not check it, through no fault of yours. See ${url}`);
  for (const { stage, title, passed, score, maxScore, summary } of stages)
    say(
      `${passed ? green('PASS') : red('FAIL')}  ${printable(`Stage ${stage}: ${title.padEnd(13)} ${score}/${maxScore}  ${summary}`)}`,
    );
  const failed = stages.find(({ passed }) => !passed);
  const [first] = failed?.failures ?? [];
  if (!failed || !first) return;
  const heading = printable(`Start here. Stage ${failed.stage}, case ${first.case}: ${first.title}.`);
  say(
    '',
    bold(heading),
    '',
    indent(explain({ ...first, picture: first.picture && printable(first.picture) }, colors()), 2),
    '',
    `  To see it in your browser: ${url}`,
  );
}
