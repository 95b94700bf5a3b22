// The worker's side of a job: it fetches code and resources, verifies them, and builds by this machine's own rules.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { InputError, type Resource } from '@ludus/core';
import {
  buildProgram,
  hashSource,
  isIntact,
  SOURCE_RULES,
  whileIntact,
  type AnyContestant,
  type GamePackage,
  type MatchOutcome,
  type MatchPool,
  type Program,
  type QuestionOutcome,
} from '@ludus/runner';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { orderSchema, parseJson, type Answer, type SentProgram } from './wire.js';

const KEPT_BUILDS = 10_000;
const KEPT_RESOURCES = 8;
const sourceSchema = z.array(z.string());

export class WorkerBuilds {
  // Neither cache keeps a failure or an absence. A job still gets its value if that is evicted while it is being made.
  private readonly builds = new LRUCache<string, Program, { sent: SentProgram; game: GamePackage }>({
    max: KEPT_BUILDS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.build(context.sent, context.game),
  });
  private readonly resources = new LRUCache<string, Resource>({
    max: KEPT_RESOURCES,
    ignoreFetchAbort: true,
    fetchMethod: (hash) => this.resource(hash),
  });

  constructor(
    private readonly pool: MatchPool,
    private readonly sandbox: boolean,
    private readonly fetchContent: (hash: string) => Promise<string | null>,
  ) {}

  /** Content that does not match its hash counts as missing, so that the host sends it again. */
  async carryOut(sent: unknown, installed: GamePackage): Promise<Answer> {
    const { data: order, error } = orderSchema.safeParse(sent);
    if (!order) throw new Error(`It refuses this job: ${z.prettifyError(error).replace(/\s+/g, ' ')}`);
    const game = { ...installed, track: order.track, types: order.types };
    const missing: string[] = [];
    const players: AnyContestant[] = [];
    for (const player of order.players) {
      if (typeof player === 'string' || 'fault' in player) players.push(player);
      else {
        const program = await this.program(player, game);
        if (program) players.push({ ...program, name: player.name });
        else missing.push(player.hash);
      }
    }
    const resources: [string, Resource][] = [];
    for (const [name, hash] of Object.entries(order.resources ?? {})) {
      const resource = await this.resources.fetch(hash);
      if (resource) resources.push([name, resource]);
      else missing.push(hash);
    }
    if (missing.length > 0) return { missing };

    const { seed, options, probe, question, further } = order;
    const common = {
      game,
      seed,
      conditions: {
        limits: order.limits,
        fresh: order.fresh,
        apart: order.apart,
        inspect: order.inspect,
        sandbox: this.sandbox,
      },
    };
    const seatConditions = order.seatLimits?.map((limits) => limits && { ...common.conditions, limits });
    const play = async (): Promise<MatchOutcome | QuestionOutcome> => {
      if (order.kind === 'play')
        return this.pool.play({
          ...common,
          players,
          seatConditions,
          options,
          probe,
          resources: Object.fromEntries(resources),
        });
      const [player] = players;
      if (typeof player !== 'object') throw new Error('It refuses this job: a question needs a program to answer it.');
      return this.pool.ask({ ...common, player, question, further });
    };
    const outcome = await whileIntact({
      programs: () => players.flatMap((player) => (typeof player === 'string' || 'fault' in player ? [] : player)),
      rebuild: async (damaged) => {
        const seat = players.indexOf(damaged);
        const program = await this.program(order.players[seat] as SentProgram, game);
        if (!program) throw new Error(`Its build of ${damaged.name} was damaged, and Redis no longer has the code.`);
        players[seat] = { ...program, name: damaged.name };
      },
      play,
      hasFault: (played) => ('replay' in played ? played.replay.seats : [played]).some(({ fault }) => fault),
    });
    return { outcome };
  }

  private async resource(sha256: string): Promise<Resource | undefined> {
    const text = await this.fetchContent(sha256);
    return text !== null && createHash('sha256').update(text).digest('hex') === sha256 ? { text, sha256 } : undefined;
  }

  private async program(sent: SentProgram, game: GamePackage): Promise<Program | undefined> {
    const key = JSON.stringify([
      game.name,
      game.track,
      game.types,
      sent.hash,
      sent.entry,
      sent.imports,
      sent.foreign,
      sent.runtimes,
      sent.whole,
    ]);
    const get = (): Promise<Program | undefined> => this.builds.fetch(key, { context: { sent, game } });
    const program = await get();
    if (!program || isIntact(program)) return program;
    // The cache has been cleared or damaged meanwhile. Another job may have noticed that first.
    if (this.builds.peek(key) === program) this.builds.delete(key);
    return get();
  }

  private async build(sent: SentProgram, game: GamePackage): Promise<Program | undefined> {
    const texts = sourceSchema.safeParse(parseJson(await this.fetchContent(sent.hash))).data;
    if (!texts) return undefined;
    const files = sent.files.map((file, index) => [file, Buffer.from(texts[index] ?? '', 'base64')] as const);
    if (hashSource(files) !== sent.hash) return undefined;
    if (files.reduce((sum, [, bytes]) => sum + bytes.length, 0) > SOURCE_RULES.maxBytes)
      throw new Error(`It refuses this job: ${sent.name} is larger than a player may be.`);

    // Bundling happens outside the sandbox, where unchecked imports could take in this machine's files.
    const isBundled = this.sandbox && /\.[cm]?[jt]s$/i.test(sent.entry);
    const imports = sent.imports ?? (isBundled ? [game.packageName, '@ludus/core'] : undefined);
    const { name, foreign, runtimes, whole } = sent;
    const settings = { game, name, imports, runtimes, foreign, whole, listed: sent, sandbox: this.sandbox };
    const built = await buildProgram(new Map(files), settings);
    // It was built on the host, so this is no fault of the player's, and must not become a forfeit.
    if ('fault' in built)
      throw new InputError(`${name} can be built on the host, but not on this worker: ${built.fault.message}`);
    return { ...built, root: path.join(built.directory, 'source') };
  }
}
