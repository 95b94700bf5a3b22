import { expect, it } from 'vitest';
import { MAX_DEPTH, MAX_FIELDS, MAX_LINE, MAX_SENT, MAX_UNREAD, MAX_VALUES, MAX_WRITTEN, type Cap } from './caps.js';
import { Printout } from './printout.js';
import type { Message } from './protocol.js';
import { Traffic } from './traffic.js';

function open() {
  const [messages, caps, printout] = [[] as Message[], [] as Cap[], new Printout()];
  const traffic = new Traffic({
    onMessage: (message) => message.id === 1 && messages.push(message) > 0,
    onPrint: (text) => printout.add(text),
    onExcess: (cap) => caps.push(cap),
  });
  return { traffic, messages, caps, printout };
}
const answer = (json: string): string => `{"id":1,"value":${json}}\n`;
const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth);

it('puts lines together from any pieces, and takes all but the awaited message for printing', () => {
  const { traffic, messages, printout } = open();
  const long = 'x'.repeat(3000);
  for (const sign of `hello\n\n{"id":2}\n{"id": oops\n ${answer(`"${long}"`)}rest`) traffic.receive(sign);
  expect(messages).toEqual([{ id: 1, value: long }]);
  expect([printout.take(), traffic.takeUnfinished()]).toEqual(['hello\n{"id":2}\n{"id": oops\n', 'rest']);
});

it.each([
  ['as deep as is allowed', nested(MAX_DEPTH - 1)],
  ['with the 100,000 words that a move may have', JSON.stringify({ words: Array(100_000).fill('abracadabra') })],
  ['whose text only looks deep and long', JSON.stringify('\\"[,'.repeat(MAX_VALUES + 1))],
])('passes on an answer %s', (_, json) => {
  const { traffic, messages, caps } = open();
  traffic.receive(answer(json));
  expect([messages.length, caps]).toEqual([1, []]);
});

it.each<[Cap, string]>([
  ['depth', answer(nested(MAX_DEPTH))],
  ['depth', `{"call":"a.b","args":["\\\\",${nested(MAX_DEPTH)}]}\n`],
  ['values', answer(`[${'0,'.repeat(MAX_VALUES)}0]`)],
  ['values', `{"id":1,"functions":[${'"f",'.repeat(MAX_VALUES)}"f"]}\n`],
  ['fields', answer(`[${'{"a":0},'.repeat(MAX_FIELDS / 2)}0]`)],
  ['line', 'x'.repeat(MAX_LINE + 1)],
  ['written', '{"id":0}\n'.repeat(130_000)],
])('stops at the cap on %s, and passes on nothing more (%#)', (cap, text) => {
  const { traffic, messages, caps } = open();
  traffic.receive(text);
  traffic.receive(answer('1'));
  expect([messages, caps]).toEqual([[], [cap]]);
});

it('counts printing for each match apart, and keeps its beginning and its end', () => {
  const { traffic, caps, printout } = open();
  const million = 'x'.repeat(1e6);
  for (let match = 0; match < 2; match++) {
    traffic.renew();
    for (let written = 1e6; written < MAX_WRITTEN; written += 1e6) traffic.print(million);
  }
  traffic.print('last');
  expect([caps, printout.tail.slice(-5)]).toEqual([[], 'xlast']);
  expect(printout.take()).toBe(`${'x'.repeat(8000)}\n[The rest of this output was cut.]\n`);
  traffic.print(million);
  expect(caps).toEqual(['written']);
});

it('sends a long answer to a player that reads, but not for ever, and nothing to one that does not', () => {
  const [reader, deaf] = [open(), open()];
  expect([reader.traffic.maySend(MAX_SENT, 0), reader.traffic.maySend(1, 0)]).toEqual([true, false]);
  expect(deaf.traffic.maySend(1, MAX_UNREAD + 1)).toBe(false);
  expect([reader.caps, deaf.caps]).toEqual([['sent'], ['unread']]);
});
