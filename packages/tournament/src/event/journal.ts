// What has happened in a tournament. Both files only grow. A replay is written before the line that points to it, so
// whatever a kill leaves unfinished is at their ends, and is cut off by the next writer.
import { createHash } from 'node:crypto';
import { appendFileSync, closeSync, existsSync, openSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError, parseReplay, quote, readVersioned, unwrap, type Replay } from '@ludus/core';
import { lockFolder, type FolderLock } from '@ludus/runner';
import * as z from 'zod';
import type { Fixture, MatchResult } from '../tournament.js';

export const JOURNAL_FILE = 'journal.jsonl';
/** Each replay is a gzip member of its own, so one can be read alone and `gunzip` still reads them all. */
const REPLAYS_FILE = 'replays.jsonl.gz';
const HEADER = { format: 'ludus-journal', version: 1 } as const;

const count = z.int().min(0);
const withdrawalSchema = z.object({ entrant: z.string(), fromRound: count });
const matchSchema = z.object({
  id: z.string(),
  ranks: z.array(z.int().min(1)),
  scores: z.array(z.number()),
  offset: count,
  bytes: count,
});
const lineSchema = z.union([matchSchema, z.object({ withdraw: withdrawalSchema })]);

type Withdrawal = z.infer<typeof withdrawalSchema>;

function matchId({ seed, seats }: Fixture): string {
  return createHash('sha256')
    .update(JSON.stringify([seed, seats]))
    .digest('hex')
    .slice(0, 20);
}

export class Journal {
  readonly withdrawals: Withdrawal[] = [];
  private readonly matches = new Map<string, z.infer<typeof matchSchema>>();
  private readonly file: string;
  private readonly replaysFile: string;
  /** How much of each file is sound. */
  private readonly read = { lines: 0, journal: 0, replays: 0 };
  private lock?: FolderLock;
  private locking?: Promise<FolderLock>;
  private writer?: { readonly journal: number; readonly replays: number };

  constructor(private readonly folder: string) {
    this.file = path.join(folder, JOURNAL_FILE);
    this.replaysFile = path.join(folder, REPLAYS_FILE);
    this.catchUp();
  }

  get size(): number {
    return this.matches.size;
  }

  result(fixture: Fixture): MatchResult | undefined {
    return this.matches.get(matchId(fixture));
  }

  async replay(id: string): Promise<Replay> {
    const match = this.matches.get(id);
    if (!match) throw new InputError(`This tournament has no match ${quote(id)}.`);
    const handle = await open(this.replaysFile);
    const { buffer } = await handle
      .read(Buffer.alloc(match.bytes), 0, match.bytes, match.offset)
      .finally(() => handle.close());
    let text;
    try {
      text = gunzipSync(buffer).toString();
    } catch {
      throw new InputError(`${this.replaysFile} is damaged at byte ${match.offset}, where match ${id} should be.`);
    }
    return unwrap(parseReplay(text), `${this.replaysFile}, match ${id}`);
  }

  /** Becomes the only writer until `release`, having first read what others wrote. */
  async acquire(): Promise<void> {
    if (!this.lock) {
      this.locking ??= lockFolder(this.folder, { busy: `Another Ludus is playing the tournament in ${this.folder}.` });
      this.lock = await this.locking.finally(() => (this.locking = undefined));
    }
    this.openFiles();
  }

  release(): void {
    this.closeFiles();
    this.lock?.release();
    this.lock = undefined;
  }

  record(fixture: Fixture, replay: Replay): void {
    const packed = gzipSync(`${JSON.stringify(replay)}\n`);
    this.write('replays', packed);
    const match = {
      id: matchId(fixture),
      ranks: replay.seats.map(({ rank }) => rank),
      scores: replay.seats.map(({ score }) => score),
      offset: this.read.replays,
      bytes: packed.length,
    };
    this.append({ ...fixture, ...match });
    this.take(match);
  }

  async withdraw(withdrawal: Withdrawal): Promise<void> {
    while (!this.lock) await this.acquire();
    this.append({ withdraw: withdrawal });
    this.take({ withdraw: withdrawal });
  }

  private append(entry: object): void {
    const line = Buffer.from(`${JSON.stringify(entry)}\n`);
    this.write('journal', line);
    this.read.lines++;
    this.read.journal += line.length;
  }

  private write(file: 'journal' | 'replays', data: Buffer): void {
    try {
      appendFileSync(this.openFiles()[file], data);
    } catch (error) {
      // After a full disk, the next write must first cut off what this one left.
      this.closeFiles();
      throw error;
    }
  }

  /** Every change to the files starts here, so none is made once the lock has been lost. */
  private openFiles(): NonNullable<Journal['writer']> {
    if (!this.lock) throw new Error('A journal is written only between acquire and release.');
    this.lock.assertHeld();
    if (this.writer) return this.writer;
    this.catchUp();
    if (existsSync(this.file)) truncateSync(this.file, this.read.journal);
    if (existsSync(this.replaysFile)) truncateSync(this.replaysFile, this.read.replays);
    this.writer = { journal: openSync(this.file, 'a'), replays: openSync(this.replaysFile, 'a') };
    if (this.read.lines === 0) this.append(HEADER);
    return this.writer;
  }

  private closeFiles(): void {
    if (!this.writer) return;
    closeSync(this.writer.journal);
    closeSync(this.writer.replays);
    this.writer = undefined;
  }

  private take(entry: z.infer<typeof lineSchema>): void {
    if ('withdraw' in entry) return void this.withdrawals.push(entry.withdraw);
    this.matches.set(entry.id, entry);
    this.read.replays = entry.offset + entry.bytes;
  }

  private catchUp(): void {
    if (!existsSync(this.file)) return;
    const { read } = this;
    const data = readFileSync(this.file);
    const replayBytes = statSync(this.replaysFile, { throwIfNoEntry: false })?.size;
    for (let end; (end = data.indexOf('\n', read.journal)) >= 0; read.journal = end + 1, read.lines++) {
      const text = data.toString('utf8', read.journal, end);
      if (read.lines === 0) {
        this.checkHeader(text);
        continue;
      }
      const entry = this.parseLine(text);
      if ('id' in entry) {
        if (replayBytes === undefined)
          throw new InputError(`${this.replaysFile} is missing. Put it back: the journal needs its replays.`);
        // A power cut can keep a line and lose its replay. Those matches are played again.
        if (entry.offset + entry.bytes > replayBytes) return;
      }
      this.take(entry);
    }
  }

  private checkHeader(text: string): void {
    const header = readVersioned(text, { ...HEADER, schema: z.unknown() });
    if (header.ok) return;
    throw header.problem === 'newer'
      ? new InputError(`${this.file} is from a newer Ludus. Update Ludus to open it.`)
      : this.damagedLine();
  }

  private parseLine(text: string): z.infer<typeof lineSchema> {
    try {
      return lineSchema.parse(JSON.parse(text));
    } catch {
      throw this.damagedLine();
    }
  }

  private damagedLine(): InputError {
    return new InputError(
      `${this.file}, line ${this.read.lines + 1}, is damaged. Delete that line and all after it, and those matches are played again.`,
    );
  }
}
