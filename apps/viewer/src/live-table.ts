import { at, InputError, listOf, playBack, unwrap, type OpenSession, type Replay } from '@ludus/core';
import { loadTools, RefereeHost, type AnyContestant } from '@ludus/runner';
import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { openClockMatch } from './clock-match.js';
import { matchFramesOf } from './match-frames.js';
import type { JsonSocket } from './json-socket.js';
import { viewable } from './loaded-game.js';
import { nameOf, type LiveContext, type WatchedMatch, type LiveSettings } from './watched-match.js';
import { widgetPage } from './page.js';
import type { Site } from './site.js';
import { openTurnMatch } from './turn-match.js';
import type { MatchFrames, FromBrowser, ToBrowser } from './wire.js';

const fromBrowser: z.ZodType<FromBrowser> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('input'), seat: z.int(), text: z.string() }),
  z.object({ type: z.literal('again') }),
]);

interface Screen {
  readonly seats: readonly number[];
  readonly socket: JsonSocket;
  nextMessage?: () => ToBrowser | undefined;
  /** It shows a finished game, which is not taken away until it asks for another. */
  isReviewing?: boolean;
}

export interface Link {
  /** The seats that can be played from it; none for a spectator. */
  readonly seats: readonly number[];
  readonly url: string;
}

/** Matches that are watched or played in browsers. The links stay the same from one match to the next. */
export class LiveTable {
  private readonly referee = new RefereeHost();
  private readonly screens = new Set<Screen>();
  private readonly people: readonly number[];
  private match!: WatchedMatch;
  private finished?: MatchFrames;
  private started = false;
  private flushing = false;
  /** Called when someone arrives, or asks for another match. */
  private wake = (): void => undefined;

  private constructor(
    private readonly settings: LiveSettings,
    private readonly openSession: OpenSession | undefined,
  ) {
    this.people = settings.players.flatMap((player, seat) => (player === 'human' ? [seat] : []));
  }

  static async open(settings: LiveSettings, seed: string): Promise<LiveTable> {
    const { openSession } = await loadTools(settings.gamePackage);
    if (!openSession && settings.players.includes('client'))
      throw new InputError(`${settings.game.title} has no server for a client to connect to.`);
    const clocked = settings.players.some((player) => player === 'human' || player === 'client');
    const table = new LiveTable(settings, clocked ? openSession : undefined);
    await table.deal(seed);
    return table;
  }

  /** Where a client connects. */
  get address(): string | undefined {
    return this.match.address;
  }

  /** A link for each person, one for all of them at one screen where the game allows, and one for spectators. */
  publish(site: Site): Link[] {
    const { game, gamePackage } = this.settings;
    const text = widgetPage({ kind: 'live' }, { title: game.title, gamePackage });
    const shared = this.people.length > 1 && this.match.sharesScreen ? [this.people] : [];
    return [...this.people.map((seat) => [seat]), ...shared, []].map((seats) => ({
      seats,
      url: site.publish({
        page: (path) => (path === '' ? text : undefined),
        connect: (socket) => this.admit({ seats, socket }),
      }),
    }));
  }

  /** Plays the match, and another whenever a person asks for one. It never ends by itself. */
  async *matches(): AsyncGenerator<Replay> {
    try {
      for (;;) {
        while (this.absent().length > 0) await this.woken();
        this.started = true;
        for (const screen of this.present()) this.sayWhoIsAwaited(screen);
        const replay = await this.match.play();
        this.flush();
        const film = (this.finished = matchFramesOf(
          viewable(this.settings),
          unwrap(playBack(this.settings.game, replay)),
        ));
        for (const screen of this.present()) this.showFinished(screen, film);
        yield replay;
        while (this.started) await this.woken();
        await this.deal(randomBytes(12).toString('hex'));
      }
    } finally {
      this.referee.close();
    }
  }

  private woken(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  private present(): Screen[] {
    return [...this.screens].filter(({ isReviewing }) => !isReviewing);
  }

  private showFinished(screen: Screen, film: MatchFrames): void {
    [screen.isReviewing, screen.nextMessage] = [true, undefined];
    screen.socket.send({ type: 'end', film } satisfies ToBrowser);
  }

  private absent(): number[] {
    if (this.started || !this.match.realTime) return [];
    return this.people.filter((seat) => !this.present().some(({ seats }) => seats.includes(seat)));
  }

  private async deal(seed: string): Promise<void> {
    const context = { settings: this.settings, referee: this.referee, seed, onChange: () => this.flushSoon() };
    this.match = this.openSession ? await openClockMatch(this.openSession, context) : byTurns(context);
    this.finished = undefined;
    for (const screen of this.screens) {
      if (screen.isReviewing) screen.socket.send({ type: 'next' } satisfies ToBrowser);
      else this.greet(screen);
    }
  }

  private admit(screen: Screen): void {
    this.screens.add(screen);
    screen.socket.onClose(() => this.screens.delete(screen));
    screen.socket.onMessage((message) => this.hear(screen, fromBrowser.safeParse(message).data));
    this.greet(screen);
    this.wake();
  }

  private greet(screen: Screen): void {
    const { seats, socket } = screen;
    const { game, players } = this.settings;
    socket.send({
      type: 'start',
      title: game.title,
      names: players.map(nameOf),
      seats,
      notation: game.notation,
    } satisfies ToBrowser);
    if (this.finished) return this.showFinished(screen, this.finished);
    screen.nextMessage = this.match.follow(seats.length === 1 ? at(seats, 0) : 'spectator');
    this.flush();
    this.sayWhoIsAwaited(screen);
  }

  private sayWhoIsAwaited({ socket }: Screen): void {
    const absent = this.absent().map((seat) => `seat ${seat}`);
    if (this.match.realTime)
      socket.send({
        type: 'now',
        view: 0,
        waitingFor: absent.length > 0 ? listOf(absent) : undefined,
      } satisfies ToBrowser);
  }

  private hear(screen: Screen, message: FromBrowser | undefined): void {
    const { seats, socket } = screen;
    if (message?.type === 'again' && screen.isReviewing) {
      screen.isReviewing = false;
      if (this.finished && seats.length > 0) this.started = false;
      else this.greet(screen);
      this.wake();
    } else if (message?.type === 'input' && !screen.isReviewing && !this.finished && seats.includes(message.seat)) {
      const refusal = this.match.input(message.seat, message.text);
      if (refusal)
        socket.send({
          type: 'refused',
          message: `${refusal.message} ${refusal.rule ?? ''}`.trim(),
        } satisfies ToBrowser);
    }
  }

  private flushSoon(): void {
    if (this.flushing) return;
    this.flushing = true;
    setTimeout(() => this.flush(), 5);
  }

  private flush(): void {
    this.flushing = false;
    if (this.finished) return;
    for (const { nextMessage, socket } of this.screens) {
      const message = nextMessage?.();
      if (message) socket.send(message);
    }
  }
}

function byTurns({ settings, referee, seed, onChange }: LiveContext): WatchedMatch {
  return openTurnMatch({
    game: viewable(settings),
    withPeople: settings.players.includes('human'),
    onChange,
    async play(seat, onState) {
      const players = settings.players.map((player) =>
        player === 'human' ? { name: player, seat } : (player as AnyContestant),
      );
      return (await referee.play({ ...settings, game: settings.gamePackage, players, seed, onState })).replay;
    },
  });
}
