// Hosts a game's tester, and speaks the player protocol for it. Its arguments are the tester's name, the runtime that
// the program under test needs, and that program's command. The program is given none of this process's descriptors.
import { createInterface } from 'node:readline';
import type { Tester, TestSubject } from '@ludus/core';
import type { Request } from '../../portable/protocol.js';
import { canStart } from '../../system/which.js';
import { stopwatch } from './stopwatch.js';

export async function serve(testers: Readonly<Record<string, Tester>>): Promise<void> {
  // Otherwise this signal opens a debugger, through which the program could run code in here.
  process.on('SIGUSR1', () => undefined);
  const [name = '', runtime = '', ...command] = process.argv.slice(2);
  const tester = testers[name];

  async function answer(request: Request): Promise<object> {
    if (!tester) return { error: { kind: 'kit', message: `The game has no tester called ${name}.` } };
    // A program that is installed may still be hidden by the sandbox, or closed to the account.
    if (request.type === 'load')
      return canStart(runtime)
        ? { functions: tester.tests }
        : { error: { kind: 'kit', message: `${runtime} cannot be started where students' code runs.` } };
    if (request.type !== 'ask') return { reusable: false };
    const { startMs, stepMs } = request.args[0] as Pick<TestSubject, 'startMs' | 'stepMs'>;
    return { value: await tester.run(request.name, { command, startMs, stepMs, stopwatch }) };
  }

  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line) as Request & { id: number };
    const reply = await answer(request).catch((error: Error) => ({ error: { message: error.message } }));
    process.stdout.write(`${JSON.stringify({ id: request.id, ...reply })}\n`);
  }
}
