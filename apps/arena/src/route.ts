import type { GamePackage } from '@ludus/runner';
import type { JsonSocket } from '@ludus/viewer';
import type { VNode } from 'preact';
import type * as z from 'zod';
import type { Arena } from './arena.js';

export const MAX_UPLOAD_BYTES = 5_000_000;

export interface User {
  readonly id: number;
  readonly login: string;
  readonly name: string;
  readonly isAdmin: boolean;
}

/** All that it takes to decide what somebody may see. */
export interface Who {
  readonly arena: Arena;
  readonly user: User | undefined;
}

export interface Requester extends Who {
  readonly params: Readonly<Record<string, string>>;
  /** A parameter as a row's id. One that is no number is -1, which names no row. */
  id(param: string): number;
}

export interface RouteRequest<Input> extends Requester {
  /** The query of a GET; the form or JSON of a POST. */
  readonly input: Input;
  readonly files: readonly { readonly name: string; readonly content: Uint8Array }[];
  /** When it began to arrive, or a minute before it had all arrived if that is later. */
  readonly arrivedAt: number;
  /** Whether a browser wants it for a frame. */
  readonly isFramed: boolean;
  /** Whether another site's page has led to it. */
  readonly isCrossSite: boolean;
  /** Whether this browser was given that token in an answer's `proof`. */
  hasProof(token: string): boolean;
}

/** `json` is what a program gets in place of the page, redirect or download. It must give away no more than they do. */
export type Answer = {
  readonly json?: unknown;
  /** A user's id to sign this browser in as, or null to sign it out. */
  readonly session?: number | null;
  /** A token that the browser is to bring back within minutes, even by way of another site. */
  readonly proof?: string;
} & (
  | {
      readonly title: string;
      /** It is put into the site's layout. */
      readonly body: VNode;
      readonly status?: number;
      /** For the viewer's widgets. */
      readonly gamePackage?: GamePackage;
      readonly refreshSeconds?: number;
      /** For a page that hands over to an LMS: a script of our own, and leave to send a form there. */
      readonly handOver?: string;
    }
  | { readonly redirect: string }
  | { readonly document: string }
  /** A large document that is the same for all, which a browser keeps for as long as its tag is the same. */
  | { readonly gzipped: Uint8Array; readonly tag: string }
  | { readonly download: string; readonly content: string | Uint8Array | AsyncIterable<Uint8Array> }
  | { readonly json: unknown }
);

/** A route states who may use it, so that none can be added without deciding. */
export interface Route<Input = unknown> {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly summary: string;
  /** Asked before the body is read. A stranger who is refused is sent to sign in (401 as JSON); anyone else gets 403. */
  allows(requester: Requester): boolean;
  readonly input?: z.ZodType<Input>;
  /** It takes files, up to `MAX_UPLOAD_BYTES` in all. */
  readonly files?: boolean;
  /** In place of the usual limit on its form or its files. */
  readonly maxBytes?: number;
  /** An LMS may show it in a frame. So it must not rely on who is signed in. */
  readonly framed?: boolean;
  /** Other sites may post to it. The same holds. */
  readonly crossSite?: boolean;
  readonly limit?: 'sign-in' | 'upload';
  /** An InputError is shown to the person, with status 400. */
  handle(request: RouteRequest<Input>): Answer | Promise<Answer>;
  /** A WebSocket at the path of a GET, for those whom `allows` admits, from this site's own pages. */
  connect?(request: RouteRequest<Input>, socket: JsonSocket): void | Promise<void>;
}

/** Lets the type of `input` be inferred. */
export function route<Input>(definition: Route<Input>): Route {
  return definition as Route;
}
