import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { sandboxProblem } from '@ludus/runner';
import type { VNode } from 'preact';
import { admin, anyone } from '../access.js';
import { route, type Route } from '../route.js';
import { backUp, timeStamp } from './backup.js';
import { describeApi } from './openapi.js';
import { VERSION } from './version.js';

/** `everyRoute` gives the whole site's routes, these among them. */
export function platformRoutes(everyRoute: () => readonly Route[]): Route[] {
  return [
    route({
      method: 'GET',
      path: '/health',
      summary: 'Whether the arena can read its database, and whether it takes uploads.',
      allows: anyone,
      handle({ arena }) {
        arena.db.get('SELECT 1 FROM users LIMIT 1');
        return { json: { status: 'ok', version: VERSION, sandbox: sandboxProblem() === undefined } };
      },
    }),
    route({
      method: 'GET',
      path: '/openapi.json',
      summary: 'This description.',
      allows: anyone,
      handle: ({ arena }) => ({ json: describeApi(arena, everyRoute()) }),
    }),
    route({
      method: 'POST',
      path: '/admin/backup',
      summary: "Write a backup to the server's disk. It is not sent, because it holds every team's code.",
      allows: admin,
      async handle({ arena }) {
        const folder = path.dirname(arena.scratch);
        const file = path.join(folder, 'backups', `arena-${timeStamp()}.db`);
        mkdirSync(path.dirname(file), { recursive: true });
        await backUp(folder, file);
        return { title: 'Backup', body: <BackupPage file={file} />, json: { file } };
      },
    }),
  ];
}

function BackupPage({ file }: { readonly file: string }): VNode {
  return (
    <>
      <h1>The backup is made</h1>
      <p>
        It is on the server, in <code>{file}</code>. Copy it to another machine, and keep it private.
      </p>
      <p>
        <a href="/admin">Back to administration</a>
      </p>
    </>
  );
}
