// Calls between the page and its engine, as texts of JSON over any channel.
import { createBirpc, type BirpcReturn } from '#birpc';
import type { EngineError } from './wire.js';

export interface Channel {
  send(text: string): void;
  onText(listener: (text: string) => void): void;
}

export type Peer<Remote extends object> = BirpcReturn<Remote, object>;

export function connect<Remote extends object>(own: object, { send, onText }: Channel): Peer<Remote> {
  return createBirpc<Remote, object>(own, {
    post: send,
    on: onText,
    timeout: -1,
    serialize: (message: { e?: unknown }) =>
      JSON.stringify(message.e ? { ...message, e: plainError(message.e) } : message),
    deserialize: JSON.parse,
  });
}

export function plainError(error: unknown): EngineError {
  const { message = String(error), place, isStopped } = Object(error) as Partial<EngineError>;
  return { message, place, isStopped };
}

export function portChannel(port: MessagePort): Channel {
  return {
    send: (text) => port.postMessage(text),
    onText: (listener) => (port.onmessage = ({ data }) => listener(data as string)),
  };
}
