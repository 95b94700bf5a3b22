import { connect, type Socket } from 'node:net';
import { InputError, quote, readAnswer, type Fault, type Seat } from '@ludus/core';
import { game } from '../game.js';
import { TICK_MS, type Command } from '../notation.js';
import { PIECE_COUNT } from '../pieces.js';
import type { Setup, Update } from '../types.js';
import { parseRow, type Rows } from '../well.js';
import { formatAddress } from './door.js';
import { Thinker } from './hosted-player.js';
import { Line } from './lines.js';
import { NAME, NAME_RULE, PROTOCOL_VERSION } from './protocol.js';
import { Steering } from './steering.js';

const CONNECT_MS = 10_000;
/** In a game, gravity alone makes the server speak twice a second. */
const SILENCE_MS = 30_000;
const MAX_SERVER_LINE = 100_000;

export interface ClientSettings {
  readonly host: string;
  readonly port: number;
  readonly name: string;
  readonly solo: boolean;
  readonly seat: Seat;
  say(text: string): void;
}

export interface ClientReport {
  readonly result: string;
  readonly reason: string;
  readonly rows: number;
  readonly commands: number;
  readonly tooSoon: number;
  readonly meanAnswerMs: number;
  readonly fault?: Fault;
}

/** Finds the shortest gap between commands that the network allows. */
class Pacer {
  private margin = 1;
  private sentAt = -Infinity;
  /** When the next command may go. */
  due = 0;

  sent(now: number): void {
    this.sentAt = now;
  }

  /** Gives how long the answer took. */
  answered(now: number, tooSoon: boolean): number {
    this.margin = tooSoon ? Math.min(2 * this.margin + 1, TICK_MS) : Math.max(0.5, this.margin * 0.95);
    // The command arrived before its answer left, so there is no need to wait more than a tick from the answer.
    this.due = tooSoon ? now + this.margin : Math.min(this.sentAt + this.margin, now) + TICK_MS;
    return now - this.sentAt;
  }
}

function dial(host: string, port: number): Promise<Socket> {
  return new Promise((resolve, reject) => {
    const socket = connect({ host, port, timeout: CONNECT_MS });
    const fail = (cause: string): void => {
      socket.destroy();
      const advice = 'Check the address, and that "ludus tetris serve" is running there.';
      reject(new InputError(`Cannot reach a server at ${formatAddress(host, port)}: ${cause}. ${advice}`));
    };
    const onError = ({ code, message }: NodeJS.ErrnoException): void =>
      fail(code === 'ECONNREFUSED' ? 'nothing is listening' : message);
    socket.once('error', onError).once('timeout', () => fail('it does not answer'));
    socket.once('connect', () => resolve(socket.off('error', onError).removeAllListeners('timeout').setTimeout(0)));
  });
}

/** Plays one game with a Ludus player. Trouble with the server is an InputError. */
export async function playOnline(settings: ClientSettings): Promise<ClientReport> {
  const { host, port, say } = settings;
  const socket = await dial(host, port);
  const line = new Line(socket, MAX_SERVER_LINE);
  const pacer = new Pacer();
  const tally = { rows: 0, commands: 0, tooSoon: 0, answerMs: 0 };
  let well: Rows = [];
  let piece = { number: '', steering: new Steering() };
  let awaited: { command: Command; steering: Steering } | undefined;
  let timer: NodeJS.Timeout | undefined;
  let settle: (end: Error | Pick<ClientReport, 'result' | 'reason' | 'fault'>) => void = () => undefined;
  const ended = new Promise<Parameters<typeof settle>[0]>((resolve) => (settle = resolve));
  const thinker = new Thinker(settings.seat, (fault) => settle({ result: 'forfeit', reason: fault.message, fault }));
  const giveUp = (what: string): void => {
    settle(new InputError(`The server at ${formatAddress(host, port)} ${what}`));
    line.close();
  };

  function pump(): void {
    clearTimeout(timer);
    if (awaited) return;
    const early = pacer.due - performance.now();
    if (early > 0) return void (timer = setTimeout(pump, Math.ceil(early)));
    const command = piece.steering.next();
    if (!command) return;
    awaited = { command, steering: piece.steering };
    pacer.sent(performance.now());
    line.send(`${command} ${piece.number}`);
  }

  function answered(tooSoon: boolean): void {
    if (!awaited) return;
    if (tooSoon) awaited.steering.putBack(awaited.command);
    awaited = undefined;
    tally.commands++;
    tally.tooSoon += Number(tooSoon);
    tally.answerMs += pacer.answered(performance.now(), tooSoon);
    // The rest of this tick's lines come first.
    queueMicrotask(pump);
  }

  /** False if the line is malformed. */
  function hear(word: string, rest: string): boolean {
    const [first = '', second = ''] = rest.split(' ');
    if (word === 'welcome' && !settings.solo) say('Connected. Waiting for an opponent.');
    else if (word === 'opponent')
      say(
        NAME.test(rest)
          ? `Playing against ${rest}.`
          : `warning: the opponent is called ${quote(rest, 40)}. ${NAME_RULE}`,
      );
    else if (word === 'start') socket.setTimeout(SILENCE_MS, () => giveUp('has gone silent.'));
    else if (word === 'setup') {
      const setup = readAnswer<Setup>(word, game.schemas.setup, parseJson(rest));
      if (setup.ok) void thinker.init(setup.value);
      return setup.ok;
    } else if (word === 'update') {
      const update = readAnswer<Update>(word, game.schemas.update, parseJson(rest));
      if (update.ok) thinker.tell([update.value]);
      return update.ok;
    } else if (word === 'well') {
      if (!/^([.#x]{10}\/){19}[.#x]{10}$/.test(rest)) return false;
      well = rest.split('/').reverse().map(parseRow);
    } else if (word === 'piece') {
      if (!/^\d+ \d+ /.test(rest) || Number(second) >= PIECE_COUNT) return false;
      const [rows, id, steering] = [well, Number(second), new Steering()];
      piece = { number: first, steering };
      thinker.think(id, (commands) => {
        steering.plan(rows, id, commands);
        pump();
      });
    } else if (word === 'fell') piece.steering.fell();
    else if (word === 'locked') tally.rows = Number(second);
    else if (['ok', 'blocked', 'invalid', 'too-soon'].includes(word)) answered(word === 'too-soon');
    else if (word === 'end') settle({ result: first, reason: rest.slice(first.length + 1) });
    else if (word === 'error') giveUp(`hung up: ${rest.slice(first.length + 1)}`);
    return true;
  }

  line.onLine = (text) => {
    const [word = ''] = text.split(' ', 1);
    if (!hear(word, text.slice(word.length + 1))) giveUp(`sent a malformed line: ${quote(text)}.`);
  };
  line.onLoss = (loss) =>
    giveUp(loss === 'line-too-long' ? 'sent a line that is far too long.' : 'disconnected before the end of the game.');
  line.send(`hello ${PROTOCOL_VERSION} ${settings.name} json${settings.solo ? ' solo' : ''}`);

  const end = await ended;
  clearTimeout(timer);
  line.close();
  if (end instanceof Error) throw end;
  await thinker.finish();
  const { answerMs, ...counts } = tally;
  return { ...end, ...counts, meanAnswerMs: Math.round((10 * answerMs) / Math.max(1, counts.commands)) / 10 };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
