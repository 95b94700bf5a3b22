// The checks of handouts/client.md. The scripted server follows the real rules, but lets no time pass between commands.
import { setTimeout as sleep } from 'node:timers/promises';
import { at, quote, type TestReport, type TestSubject } from '@ludus/core';
import { TICK_MS } from '../notation.js';
import { HELLO, type CheckName } from '../stages/client.js';
import { isOver, type State } from '../state.js';
import { step } from '../step.js';
import { countEarly, type Arrival } from './arrivals.js';
import { PROTOCOL_VERSION, readHello, readOrder, startLines, tickLines, type Order } from './protocol.js';
import { startState } from './room.js';
import { Mistake, Trial } from './trial.js';

const SLOW_ANSWER_MS = 100;
const PACED_GAPS = 20;
const PACING_ROUNDS = 3;
const BAD_NAMES = ['', 'two words', '%s%n{0}"\\', 'x'.repeat(5000)];

class ScriptedGame {
  private state: State = startState(2, { seed: 'check-client', options: { pieces: '2/1/4/0/3/6' } });

  constructor(
    private readonly trial: Trial,
    private readonly send: (...lines: string[]) => void | Promise<void> = (...lines) => trial.send(...lines),
  ) {}

  async open(opponent = 'staff'): Promise<this> {
    await this.trial.expect('its hello', readHello);
    await this.send(`welcome ${PROTOCOL_VERSION}`, `opponent ${opponent}`, ...startLines(this.state, 0));
    return this;
  }

  next(): Promise<{ value: Order; arrival: Arrival }> {
    return this.trial.expect('a command', readOrder);
  }

  async answer({ command, piece }: Order): Promise<void> {
    const before = this.state;
    if (piece !== undefined && piece !== at(before.sides, 0).entered) return this.send('blocked');
    const { state, blocked } = step(before, [command]);
    // A client that plays badly still has to be checked to the end.
    this.state = isOver(state) ? { ...state, sides: before.sides.map(emptied) } : state;
    await this.send(blocked[0] ? 'blocked' : 'ok', ...tickLines(before, this.state, 0, false));
  }

  /** Gives when each came. */
  async play(commands: number): Promise<Arrival[]> {
    const arrivals: Arrival[] = [];
    while (arrivals.length < commands) {
      const { value, arrival } = await this.next();
      arrivals.push(arrival);
      await this.answer(value);
    }
    return arrivals;
  }

  async end(line = 'end draw Time is up.'): Promise<void> {
    await this.send(line);
    this.trial.hangUp();
    await this.trial.expectExit(0, 'After "end"');
  }
}

function emptied(side: State['sides'][number]): State['sides'][number] {
  return { ...side, rows: [], received: [] };
}

function expectPrinted(trial: Trial, word: string, when: string): void {
  if (!new RegExp(`^${word}:\\s*\\S`, 'im').test(trial.output))
    throw new Mistake(`${when}, your client has to print a line that starts with "${word}:" and says what is wrong.`);
}

async function expectError(trial: Trial, when: string): Promise<void> {
  await trial.expectExit(2, when);
  expectPrinted(trial, 'error', when);
}

/** If this process was kept from looking, a round may settle nothing. After a few such, the client is believed. */
async function expectPacing(game: ScriptedGame): Promise<void> {
  for (let round = 0; round < PACING_ROUNDS; round++) {
    // A millisecond is allowed for our own clock.
    const { surely, seemingly } = countEarly(await game.play(PACED_GAPS + 1), TICK_MS - 1);
    if (seemingly <= PACED_GAPS / 4) return;
    if (surely > PACED_GAPS / 4)
      throw new Mistake(
        `${surely} of ${PACED_GAPS} commands came less than ${TICK_MS} ms after the one before. ` +
          `The server would throw them away. Sleep for ${TICK_MS} ms after each answer.`,
      );
  }
}

type Script = (trial: Trial) => Promise<void>;

const saysHello: Script = async (trial) => void (await trial.expect('its hello', readHello));
const findsNoServer: Script = (trial) => expectError(trial, 'When there is no server');

/** A check passes if each of its scripts does, with a fresh client for each. */
const CHECKS: Record<CheckName, readonly Script[]> = {
  plays: [
    async (trial) => {
      const game = await new ScriptedGame(trial).open();
      await game.play(12);
      await game.end();
    },
  ],
  acknowledgements: [
    async (trial) => {
      const game = await new ScriptedGame(trial).open();
      for (let count = 0; count < 6; count++) {
        const { value } = await game.next();
        if (count % 2 === 1) trial.send('incoming 0');
        await sleep(SLOW_ANSWER_MS);
        const [early] = trial.inbox;
        if (early)
          throw new Mistake(
            `Your client sent ${quote(early.text)} before "${value.command}" was answered. ` +
              'Wait for ok, blocked, too-soon or invalid: no other line is an answer.',
          );
        await game.answer(value);
      }
      await game.end();
    },
  ],
  pacing: [
    async (trial) => {
      const game = await new ScriptedGame(trial).open();
      await expectPacing(game);
      await game.end();
    },
  ],
  'too-soon': [
    async (trial) => {
      const game = await new ScriptedGame(trial).open();
      for (let count = 0; count < 5; count++) {
        const { command } = (await game.next()).value;
        trial.send('too-soon');
        const { value } = await trial.expect(`"${command}" again after "too-soon"`, readOrder);
        if (value.command !== command)
          throw new Mistake(
            `"${command}" was answered with "too-soon", so it never happened. Send it again: your client went on to "${value.command}".`,
          );
        await game.answer(value);
      }
      await game.end();
    },
  ],
  'split-lines': [
    async (trial) => {
      const game = await new ScriptedGame(trial, (...lines) =>
        trial.trickle('news this line is to be skipped', ...lines),
      ).open();
      await game.play(8);
      await game.end();
    },
  ],
  // A program that always gives up has not noticed anything.
  'no-server': [saysHello, findsNoServer],
  disconnect: ['', 'piece 2'].map((lastBytes) => async (trial) => {
    const game = await new ScriptedGame(trial).open();
    await game.play(2);
    trial.hangUp(lastBytes);
    await expectError(trial, `When the server hangs up ${lastBytes ? 'in the middle of a line' : 'before "end"'}`);
  }),
  'opponent-leaves': [
    async (trial) => {
      const game = await new ScriptedGame(trial).open();
      await game.next();
      await game.end('end win staff forfeits. The client disconnected.');
    },
  ],
  'opponent-name': [...BAD_NAMES, 'Team_7.b-2'].map((name) => async (trial) => {
    const game = await new ScriptedGame(trial).open(name);
    await game.play(2);
    await game.end();
    if (BAD_NAMES.includes(name)) expectPrinted(trial, 'warning', `When the opponent is called ${quote(name, 30)}`);
    else if (/^warning:/m.test(trial.output)) throw new Mistake(`Your client warned of the good name "${name}".`);
  }),
};

/** The report is of the run that failed, or else of the last. */
export async function checkClient(name: string, subject: TestSubject): Promise<TestReport> {
  let report: TestReport = { transcript: [], output: '' };
  for (const script of name === HELLO ? [saysHello] : CHECKS[name as CheckName]) {
    const trial = new Trial(subject);
    try {
      await trial.start(script !== findsNoServer);
      await script(trial);
      report = { transcript: trial.transcript, output: trial.output };
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const { transcript, output, timedOut, signal } = trial;
      return { mistake: error.message, timedOut, signal, transcript, output };
    } finally {
      trial.stop();
    }
  }
  return report;
}
