import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { folder, ludus } from '../../../tooling/test/ludus.js';

test("a whole program's stage is handed in from a folder that has no player", async () => {
  let sent = '';
  const arena = createServer((request, response) => {
    void buffer(request).then((body) => {
      sent += body.toString('latin1');
      response.end(JSON.stringify({ handInId: 1, status: 'checked', stages: [] }));
    });
  });
  await once(arena.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void arena.close());
  const cwd = folder({
    'ludus.yaml': 'game: tetris\nstages:\n  5: { use: client }\n',
    'client.js': 'import "./wire.js";\nimport "./well.js";\n',
    'wire.js': 'export {};\n',
    'well.js': 'export {};\n',
  });
  const stage = `http://127.0.0.1:${(arena.address() as AddressInfo).port}/courses/1/stages/5`;
  const { stderr } = await ludus(`submit --to ${stage}`, { cwd, env: { XDG_CONFIG_HOME: folder(), LUDUS_TOKEN: 'a' } });
  expect(stderr).toContain('Handed in');
  expect(sent).toContain('client.js');
});
