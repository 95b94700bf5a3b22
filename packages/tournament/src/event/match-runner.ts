// Where a tournament's matches are played: programs in a pool, and clients live on this machine.
import { existsSync } from 'node:fs';
import { InputError, loadResources, type OpenSeat, type Replay, type Session, type SessionSeat } from '@ludus/core';
import {
  buildProgram,
  findGames,
  inOrder,
  loadGame,
  loadTools,
  RefereeHost,
  sandboxProblem,
  whileIntact,
  type GamePackage,
  type MatchJob,
  type MatchPool,
  type Program,
} from '@ludus/runner';
import type { Fixture } from '../tournament.js';
import { codeFolder, type Setup } from './setup.js';

const CLIENT_WAIT_MS = 120_000;

export interface MatchRunnerSettings {
  /** Called only when there is something to play. The pool is closed afterwards. */
  openPool(): Promise<MatchPool>;
  /** By default it is looked for from the current folder. */
  readonly gamePackage?: GamePackage;
  /** Where clients connect. The default is loopback, on a free port that then stays the same. */
  readonly listen?: { readonly host?: string; readonly port?: number; readonly waitMs?: number };
  /** A match is waiting for these clients. */
  onCall?(call: { clients: readonly string[]; seats: readonly string[]; address: string; waitMs: number }): void;
}

export class MatchRunner {
  private port: number;
  private session?: Session;

  private constructor(
    private readonly settings: MatchRunnerSettings,
    private readonly job: Omit<MatchJob, 'players' | 'seed'>,
    private readonly programs: Map<string, Program>,
    private readonly build: (id: string) => Promise<Program>,
    private readonly pool: MatchPool,
  ) {
    this.port = settings.listen?.port ?? 0;
  }

  static async open(folder: string, setup: Setup, settings: MatchRunnerSettings): Promise<MatchRunner> {
    const { limits, sandbox, options, resources, imports, runtimes, allowCommands } = setup;
    const installed = settings.gamePackage ?? findGames('.').find(({ name }) => name === setup.game);
    if (!installed) throw new InputError(`The tournament in ${folder} is of ${setup.game}, which is not installed.`);
    const game = { ...installed, types: setup.types };
    const { rulesVersion } = await loadGame(game);
    if (rulesVersion !== setup.rulesVersion)
      throw new InputError(
        `The tournament in ${folder} began under version ${setup.rulesVersion} of the rules, and version ${rulesVersion} is installed.`,
      );
    const problem = sandbox ? sandboxProblem() : undefined;
    if (problem !== undefined) throw new InputError(problem);

    const build = async (id: string): Promise<Program> => {
      const code = codeFolder(
        folder,
        setup.entrants.findIndex((entrant) => entrant.id === id),
      );
      if (!existsSync(code)) throw new InputError(`${code}, with the code of ${id}, is missing.`);
      const built = await buildProgram(code, {
        game,
        name: id,
        imports,
        runtimes,
        foreign: { allowCommands },
        sandbox,
      });
      // It started when it was admitted, so this is no fault of the entrant's and must not cost it its matches.
      if ('fault' in built) throw new InputError(`${id}, in ${code}, can no longer be built. ${built.fault.message}`);
      return built;
    };
    const programs = new Map<string, Program>();
    const ids = setup.entrants.filter(({ client }) => !client).map(({ id }) => id);
    for await (const program of inOrder(ids, 4, build)) programs.set(program.name, program);
    const job = { game, conditions: { limits, sandbox }, options, resources };
    return new MatchRunner(settings, job, programs, build, await settings.openPool());
  }

  get capacity(): number {
    return this.pool.capacity;
  }

  isLive({ seats }: Fixture): boolean {
    return seats.some((id) => !this.programs.has(id));
  }

  play(fixture: Fixture): Promise<Replay> {
    const programs = (): Program[] => fixture.seats.flatMap((id) => this.programs.get(id) ?? []);
    return whileIntact({
      programs,
      rebuild: async ({ name }) => void this.programs.set(name, await this.build(name)),
      play: async () =>
        this.isLive(fixture)
          ? this.playLive(fixture)
          : (await this.pool.play({ ...this.job, seed: fixture.seed, players: programs() })).replay,
      hasFault: ({ seats }) => seats.some(({ fault }) => fault),
    });
  }

  async close(): Promise<void> {
    this.session?.close();
    await this.pool.close();
  }

  private async playLive({ seed, seats: ids }: Fixture): Promise<Replay> {
    const { game, options = {} } = this.job;
    const { openSession } = await loadTools(game);
    if (!openSession) throw new InputError(`${game.name} has no server for clients to join.`);
    const resources = await loadResources(await loadGame(game), this.job.resources);
    const { host = '127.0.0.1', waitMs = CLIENT_WAIT_MS } = this.settings.listen ?? {};
    const referee = new RefereeHost();
    const hosted: OpenSeat[] = [];
    try {
      const seats: SessionSeat[] = [];
      for (const name of ids) {
        const program = this.programs.get(name);
        const opened = program && (await referee.openSeat(program, this.job));
        if (opened) hosted.push(opened);
        seats.push(opened ? { kind: 'player', name, seat: opened.seat } : { kind: 'client', name });
      }
      const listen = { host, port: this.port, waitMs };
      this.session = await openSession({ seats, seed, options, resources, listen, onChange: () => undefined });
      const { address = '' } = this.session;
      this.port = Number(address.split(':').at(-1));
      this.settings.onCall?.({ clients: ids.filter((id) => !this.programs.has(id)), seats: ids, address, waitMs });
      return await this.session.play();
    } finally {
      this.session?.close();
      this.session = undefined;
      await Promise.all(hosted.map((seat) => seat.release()));
      referee.close();
    }
  }
}
