// The host alone knows which jobs are open. Redis only carries them, so anything that it loses is sent again, and the
// first answer to a ticket is the only one that counts.
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, plural } from '@ludus/core';
import type { AnyMatchJob, MatchOutcome, MatchPool, QuestionJob, QuestionOutcome } from '@ludus/runner';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { connect, type ClusterSettings, type Connection } from './connection.js';
import { describeVersionSet, describeLack, versionSetOf, queueOf, type VersionSet } from './version-set.js';
import { pack, type PackedJob } from './packing.js';
import { announce, BEAT_MS, present, startHeartbeat, type Presence, type Heartbeat } from './presence.js';
import { KEEP_SECONDS, KEYS, parseJson, QUEUE_PREFIX, type Envelope, type Reply } from './wire.js';

const BEATS_A_SECOND = 1000 / BEAT_MS;
/** Workers need a moment to show themselves, as after a restart of Redis. */
const GRACE_BEATS = 3 * BEATS_A_SECOND;
const MOST_UPLOADS = 8;

export interface ClusterPoolSettings extends ClusterSettings {
  /** How long to go without Redis, or without a worker, before giving up. The default is 60. */
  readonly waitSeconds?: number;
}

/** The work of one set of versions. */
interface JobQueue {
  readonly versions: VersionSet;
  readonly queue: Queue<Envelope>;
  /** Whether any worker has ever been there for it. */
  served: boolean;
  /** For how many beats it has been unable to go on. */
  stuck: number;
  /** Set while it has given up. */
  failure?: InputError;
}

interface Ticket extends PackedJob {
  readonly jobQueue: JobQueue;
  readonly uploads: number;
  /** Beats since it was last known to be in Redis. */
  unseen: number;
  resolve(outcome: unknown): void;
  reject(error: Error): void;
}

/** A match pool whose matches are played by workers. It resolves once there is at least one. */
export async function openClusterPool(settings: ClusterPoolSettings): Promise<MatchPool> {
  const pool = new ClusterPool(await connect(settings), settings);
  try {
    await pool.awaitWorker();
  } catch (error) {
    await pool.close();
    throw error;
  }
  return pool;
}

class ClusterPool implements MatchPool {
  private readonly id = randomUUID();
  private readonly jobQueues = new Map<string, JobQueue>();
  private readonly tickets = new Map<number, Ticket>();
  private readonly warned = new Set<string>();
  private readonly redis: Redis;
  private readonly listener: Redis;
  private readonly place: string;
  private readonly heartbeat: Heartbeat;
  private readonly waitSeconds: number;
  private workers: readonly Presence[] = [];
  private issued = 0;
  private closed = false;

  constructor(
    { redis, place }: Connection,
    private readonly settings: ClusterPoolSettings,
  ) {
    this.redis = redis;
    this.place = place;
    this.waitSeconds = settings.waitSeconds ?? 60;
    this.listener = redis.duplicate().on('error', () => undefined);
    this.heartbeat = startHeartbeat(
      place,
      settings.notify,
      () => this.beat(),
      () => this.watch(),
    );
    void this.listen();
  }

  get capacity(): number {
    return Math.max(
      1,
      this.workers.reduce((sum, { jobs = 1 }) => sum + jobs, 0),
    );
  }

  play(job: AnyMatchJob): Promise<MatchOutcome> {
    return this.submit(job) as Promise<MatchOutcome>;
  }

  ask(job: QuestionJob): Promise<QuestionOutcome> {
    return this.submit(job) as Promise<QuestionOutcome>;
  }

  async awaitWorker(): Promise<void> {
    await Promise.race([this.beat().catch(() => undefined), sleep(BEAT_MS, undefined, { ref: false })]);
    for (let beats = 0; this.workers.length === 0; beats++) {
      if (beats >= this.waitSeconds * BEATS_A_SECOND) throw this.giveUp(this.heartbeat.trouble ?? this.noWorker());
      if (beats === 1) this.settings.notify(`${this.noWorker()} Waiting up to ${this.waitSeconds} s.`);
      await sleep(BEAT_MS);
    }
    this.settings.notify(
      `Playing on ${plural(this.workers.length, 'worker')} at ${this.place}, ${this.capacity} at once.`,
    );
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    this.heartbeat.stop();
    for (const ticket of this.tickets.values()) ticket.reject(new Error('The match pool was closed.'));
    this.tickets.clear();
    // Workers drop the jobs of a host that has left. Redis may be gone, so this is given only a moment.
    const leaving = Promise.allSettled([
      this.redis.del(KEYS.presence('host', this.id), KEYS.replies(this.id)),
      ...[...this.jobQueues.values()].map(({ queue }) => queue.close()),
    ]);
    await Promise.race([leaving, sleep(BEAT_MS, undefined, { ref: false })]);
    this.listener.disconnect();
    this.redis.disconnect();
  }

  private async submit(job: AnyMatchJob | QuestionJob): Promise<unknown> {
    const versions = await versionSetOf(job.game, this.settings.ludusVersion);
    if (this.closed) throw new Error('The match pool is closed.');
    const jobQueue = this.jobQueues.get(queueOf(versions)) ?? this.openJobQueue(versions);
    if (job.conditions.sandbox) {
      for (const { id, name, sandbox } of this.workersFor(jobQueue))
        if (!sandbox) this.warn(id, `Worker ${name} was started with --no-sandbox, and runs this code unisolated.`);
    }
    return new Promise((resolve, reject) =>
      this.issue({ ...pack(job), jobQueue, uploads: 0, unseen: 0, resolve, reject }),
    );
  }

  private openJobQueue(versions: VersionSet): JobQueue {
    const queue = new Queue<Envelope>(queueOf(versions), {
      connection: this.redis,
      prefix: QUEUE_PREFIX,
      streams: { events: { maxLen: 100 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    // The heartbeat reports an outage, once.
    queue.on('error', () => undefined);
    const jobQueue = { versions, queue, served: false, stuck: 0 };
    this.jobQueues.set(queue.name, jobQueue);
    this.announce().catch(() => undefined);
    return jobQueue;
  }

  private issue(ticket: Ticket): void {
    if (this.closed) return ticket.reject(new Error('The match pool was closed.'));
    if (ticket.jobQueue.failure) return ticket.reject(ticket.jobQueue.failure);
    this.tickets.set(++this.issued, ticket);
    // If this fails, a later beat finds the job missing.
    this.send(this.issued, ticket).catch(() => undefined);
  }

  private async send(ticket: number, { jobQueue, order }: Ticket): Promise<void> {
    await jobQueue.queue.add(order.kind, { host: this.id, ticket, order }, { jobId: this.jobId(ticket) });
  }

  private jobId(ticket: number): string {
    return `${this.id}-${ticket}`;
  }

  private async listen(): Promise<void> {
    while (!this.closed) {
      try {
        const [, text = null] = (await this.listener.blpop(KEYS.replies(this.id), 5)) ?? [];
        const reply = parseJson(text) as Reply | undefined;
        if (reply) this.receive(reply);
      } catch {
        if (!this.closed) await sleep(BEAT_MS);
      }
    }
  }

  private receive(reply: Reply): void {
    const ticket = this.tickets.get(reply.ticket);
    if (!ticket) return;
    if ('missing' in reply) return void this.supply(reply.ticket, ticket, reply.missing);
    this.tickets.delete(reply.ticket);
    if ('outcome' in reply) ticket.resolve(reply.outcome);
    else ticket.reject(new (reply.isInput ? InputError : Error)(`Worker ${reply.worker}: ${reply.error}`));
  }

  /** The ticket stays open meanwhile, so that an outage during the upload is noticed. */
  private async supply(number: number, ticket: Ticket, hashes: readonly string[]): Promise<void> {
    ticket.unseen = -Infinity;
    try {
      if (ticket.uploads >= MOST_UPLOADS)
        throw new InputError(`Redis at ${this.place} keeps losing or changing the code that it is sent.`);
      for (const hash of hashes) {
        const text = await ticket.content.get(hash)?.();
        if (text === undefined) continue;
        await this.redis.set(KEYS.content(hash), text, 'EX', KEEP_SECONDS).catch((error: Error) => {
          throw new InputError(`Cannot store code in Redis at ${this.place}: ${error.message}`);
        });
      }
      if (this.tickets.delete(number)) this.issue({ ...ticket, uploads: ticket.uploads + 1, unseen: 0 });
    } catch (error) {
      this.tickets.delete(number);
      ticket.reject(error as Error);
    }
  }

  private announce(): Promise<void> {
    const editions = [...this.jobQueues.values()].map(({ versions }) => versions);
    return announce(this.redis, 'host', { id: this.id, name: `${hostname()}:${process.pid}`, editions });
  }

  private async beat(): Promise<void> {
    await this.announce();
    this.workers = await present(this.redis, 'worker');
    const doubtful = [...this.tickets].filter(([, ticket]) => ++ticket.unseen >= 2 * BEATS_A_SECOND);
    await Promise.all(
      doubtful.map(async ([number, ticket]) => {
        ticket.unseen = 0;
        const isThere = await this.redis.exists(ticket.jobQueue.queue.toKey(this.jobId(number)));
        if (!isThere && this.tickets.has(number)) await this.send(number, ticket);
      }),
    );
  }

  /** Says why work cannot go on, and in the end gives up. */
  private watch(): void {
    for (const jobQueue of this.jobQueues.values()) {
      const { versions } = jobQueue;
      const able = this.workersFor(jobQueue);
      const others = this.workers.filter((worker) => !able.includes(worker));
      const lack = ({ name, editions }: Presence): string => `Worker ${name} ${describeLack(versions, editions)}`;
      if (able.length > 0 && this.heartbeat.trouble === undefined) {
        Object.assign(jobQueue, { served: true, stuck: 0, failure: undefined });
        for (const worker of others)
          this.warn(
            `${worker.id} ${jobQueue.queue.name}`,
            `${lack(worker)}, and refuses work on ${describeVersionSet(versions)}.`,
          );
        continue;
      }
      const refusal = `No worker will take this work, which needs ${describeVersionSet(versions)}. ${others.slice(0, 3).map(lack).join('. ')}. Install the same versions on every machine.`;
      const cause = this.heartbeat.trouble ?? (others.length > 0 ? refusal : this.noWorker());
      jobQueue.stuck++;
      if (jobQueue.failure) continue;
      if (cause === refusal && !jobQueue.served && jobQueue.stuck >= GRACE_BEATS)
        this.fail(jobQueue, new InputError(refusal));
      else if (jobQueue.stuck >= this.waitSeconds * BEATS_A_SECOND) this.fail(jobQueue, this.giveUp(cause));
      else if (jobQueue.stuck === GRACE_BEATS && this.heartbeat.trouble === undefined)
        this.settings.notify(`${cause} Waiting up to ${this.waitSeconds} s.`);
    }
  }

  private fail(jobQueue: JobQueue, failure: InputError): void {
    jobQueue.failure = failure;
    for (const [number, ticket] of this.tickets) {
      if (ticket.jobQueue !== jobQueue) continue;
      this.tickets.delete(number);
      ticket.reject(failure);
    }
  }

  private workersFor({ queue }: JobQueue): Presence[] {
    return this.workers.filter(({ editions }) => editions.some((versions) => queueOf(versions) === queue.name));
  }

  private warn(key: string, message: string): void {
    if (!this.warned.has(key)) this.settings.notify(message);
    this.warned.add(key);
  }

  private noWorker(): string {
    return `There is no worker at ${this.place}. Start one with: ludus worker --redis ${this.place} (and the password, if any).`;
  }

  private giveUp(cause: string): InputError {
    return new InputError(`${cause} Gave up after ${this.waitSeconds} s; LUDUS_REDIS_WAIT sets how long to wait.`);
  }
}
