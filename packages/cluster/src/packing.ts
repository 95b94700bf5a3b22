// The host's side of sending a job: code and resources are replaced by their hashes.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { hashSource, type AnyContestant, type AnyMatchJob, type Program, type QuestionJob } from '@ludus/runner';
import type { Order } from './wire.js';

export interface PackedJob {
  readonly order: Order;
  /** By hash. It is read only if a worker asks for it. */
  readonly content: ReadonlyMap<string, () => Promise<string>>;
}

export function pack(job: AnyMatchJob | QuestionJob): PackedJob {
  const content = new Map<string, () => Promise<string>>();
  const send = (player: AnyContestant): Order['players'][number] => {
    if (typeof player === 'string' || 'fault' in player) return player;
    const { name, hash, entry, recipe } = player;
    content.set(hash, () => packSource(player));
    return {
      name,
      hash,
      entry,
      files: [...recipe.files],
      imports: recipe.imports?.slice(),
      foreign: recipe.foreign,
      runtimes: recipe.runtimes,
      whole: recipe.whole,
    };
  };
  const { track, types } = job.game;
  const { limits, fresh, apart, inspect } = job.conditions;
  const common = { track, types, limits, fresh, apart, inspect, seed: job.seed };
  if ('player' in job) {
    const question = job.question && { name: job.question.name, args: [...job.question.args] };
    const further = job.further?.map(({ name, args }) => ({ name, args: [...args] }));
    return { order: { kind: 'ask', ...common, players: [send(job.player)], question, further }, content };
  }
  const resources: Record<string, string> = {};
  for (const [name, { text, sha256 }] of Object.entries(job.resources ?? {})) {
    resources[name] = sha256;
    content.set(sha256, async () => text);
  }
  const { options, probe } = job;
  const seatLimits = job.seatConditions?.map((own) => own?.limits ?? null);
  const players = job.players.map(send);
  return { order: { kind: 'play', ...common, players, seatLimits, options, resources, probe }, content };
}

/** A list of the files' contents, in base 64. */
async function packSource({ name, hash, directory, root, recipe }: Program): Promise<string> {
  // A player's own build command may have changed the copy in the cache.
  for (const folder of [path.join(directory, 'source'), root]) {
    const files: [string, Buffer][] = [];
    for (const file of recipe.files)
      files.push([file, await readFile(path.join(folder, file)).catch(() => Buffer.alloc(0))]);
    if (hashSource(files) === hash) return JSON.stringify(files.map(([, bytes]) => bytes.toString('base64')));
  }
  throw new InputError(`The code of ${name} has changed since it was built. Run the command again.`);
}
