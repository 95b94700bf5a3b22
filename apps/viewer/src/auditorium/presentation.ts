// A tournament's presentation: where it is, what the presenter can do there, and the clock that plays its games. It knows no server.
import type { Round, Table, Tournament, TournamentSource } from '@ludus/tournament';
import { z } from 'zod';
import type { LoadedGame } from '../loaded-game.js';
import type { Frame } from '../wire.js';
import { featuredMatch } from './featured-match.js';
import { publicFrames, featuredGameOf, type FeaturedGame } from './featured-game.js';
import { namerOf, sceneAt, type Place } from './scene.js';
import { PHASES, PRESENTATION_SPEEDS, type PresenterState, type Scene } from './wire.js';

const STEP_MS = 800;
/** At speed 1, a game with many moves is hurried to fit into this. */
const LONGEST_GAME_MS = 60_000;
/** In a game of so few positions, each move is a whole turn's work, such as a list of words. */
const FEW_FRAMES = 5;
const LONG_STEP_MS = 5000;
/** Faster than this, moves are skipped instead. */
const SHORTEST_MS = 40;
/** The first position and the last stay for this long. */
const HOLD_MS = 1500;
const SAVE_EVERY_MS = 1000;

const count = z.int().nonnegative();
const speed = z.literal(PRESENTATION_SPEEDS);
export const bookmarkSchema = z.object({
  round: count,
  shown: count,
  phase: z.enum(PHASES),
  table: count,
  move: count,
  speed,
  /** Where the presenter has gone back: the first round of which the audience has seen nothing. */
  unseen: count.optional(),
});
/** All that it takes to carry on from the same place. */
export type Bookmark = z.infer<typeof bookmarkSchema>;

const commandSchema = z.union([
  z.object({ type: z.enum(['next', 'back', 'pause', 'again', 'reveal-round', 'reveal-league']) }),
  z.object({ type: z.literal('speed'), speed }),
  z.object({ type: z.literal('withdraw'), entrant: z.string() }),
]);

export interface PresentationSettings {
  readonly bookmark?: Bookmark;
  save?(bookmark: Bookmark): void;
}

export class Presentation {
  private tournament: Tournament;
  private place: Place;
  private move: number;
  private unseen: number;
  private speed: Bookmark['speed'];
  private paused: boolean;
  private featured?: FeaturedGame;
  private loading?: object;
  private withdrawing = false;
  private notice?: string;
  private timer?: NodeJS.Timeout;
  private savedAt = 0;
  private readonly listeners = new Set<(what: 'scene' | 'frame') => void>();
  private readonly stopListening: () => void;

  constructor(
    private readonly loaded: LoadedGame,
    private readonly source: TournamentSource,
    private readonly settings: PresentationSettings = {},
  ) {
    const {
      move,
      speed,
      unseen = 0,
      ...place
    } = settings.bookmark ?? {
      round: 0,
      shown: 0,
      phase: 'round',
      table: 0,
      move: 0,
      speed: 1,
    };
    this.tournament = source.current();
    this.place = place;
    this.move = move;
    this.unseen = unseen;
    this.speed = speed;
    // After a restart a game waits, or it would play on while the screens are still finding their way back.
    this.paused = place.phase === 'game';
    this.stopListening = source.onChange(() => this.refresh());
    this.load();
  }

  /** Gives a function that stops the listening. */
  onChange(listener: (what: 'scene' | 'frame') => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.stopListening();
    clearTimeout(this.timer);
    this.loading = undefined;
    this.listeners.clear();
  }

  scene(): Scene {
    const { tournament, place, onScreen } = this;
    const nameOf = namerOf(tournament);
    const seats = (onScreen && featuredMatch(onScreen)?.seats) ?? [];
    return {
      title: tournament.title,
      game: this.loaded.game.title,
      entrants: tournament.entrants.length,
      phase: place.phase,
      ...sceneAt(tournament, place),
      shown: place.shown,
      table: onScreen && place.table,
      seats: seats.map((entrant, seat) => ({
        name: nameOf(entrant),
        forfeit: place.phase === 'result' ? this.featured?.forfeits[seat] : undefined,
      })),
      paused: this.paused,
    };
  }

  picture(): { readonly frame?: Frame; readonly move: number; readonly stepMs: number } {
    return { frame: this.featured?.frames[this.move], move: this.move, stepMs: this.stepMs };
  }

  presenterState(): PresenterState {
    const { entrants, withdrawals } = this.source.current();
    const gone = new Set(withdrawals.map(({ entrant }) => entrant));
    return {
      next: this.following()?.label,
      canGoBack: this.preceding() !== undefined,
      speed: this.speed,
      can: { again: !!this.featured, 'reveal-round': !!this.endOfRound(), 'reveal-league': !!this.endOfLeague() },
      entrants:
        this.place.phase === 'podium'
          ? []
          : entrants.filter(({ id }) => !gone.has(id)).map(({ id, name }) => ({ id, name })),
      withdrawsNow: this.firstOpenRound === this.place.round,
      notice: this.notice,
    };
  }

  /** @deprecated Use `presenterState`. */
  desk(): PresenterState {
    return this.presenterState();
  }

  /** Takes a presenter's command, unchecked. One that is malformed, or not possible just now, does nothing. */
  async obey(message: unknown): Promise<void> {
    const { data: command } = commandSchema.safeParse(message);
    if (!command) return;
    switch (command.type) {
      case 'next':
        return this.go(this.following()?.place);
      case 'back':
        this.unseen = this.firstOpenRound;
        return this.go(this.preceding());
      case 'again':
        return this.go(this.featured && { ...this.place, phase: 'game' });
      case 'reveal-round':
        return this.go(this.endOfRound());
      case 'reveal-league':
        return this.go(this.endOfLeague());
      case 'pause':
        this.paused = this.place.phase === 'game' && !this.paused;
        return this.changed();
      case 'speed':
        this.speed = command.speed;
        return this.changed();
      case 'withdraw':
        return this.withdraw(command.entrant);
    }
  }

  private get onScreen(): Table | undefined {
    const { round, table, phase } = this.place;
    return phase === 'game' || phase === 'result' ? this.tournament.rounds[round]?.tables[table] : undefined;
  }

  /** What the audience has begun to see stands. */
  private get firstOpenRound(): number {
    const { round, shown, phase } = this.place;
    return Math.max(this.unseen, phase === 'round' && shown === 0 ? round : round + 1);
  }

  private get stepMs(): number {
    const { frames = [], forfeits = [] } = this.featured ?? {};
    const isBrief = frames.length <= FEW_FRAMES && !forfeits.some(Boolean);
    return (isBrief ? LONG_STEP_MS : Math.min(STEP_MS, LONGEST_GAME_MS / frames.length)) / this.speed;
  }

  /** A round, unless a withdrawal is about to change it. */
  private settled(index: number): Round | undefined {
    const round = this.tournament.rounds[index];
    const seated = (entrant: string): boolean | undefined =>
      round?.byes.includes(entrant) || round?.tables.some(({ entrants }) => entrants.includes(entrant));
    const stale = this.source
      .current()
      .withdrawals.some(({ entrant, fromRound }) => fromRound <= index && seated(entrant));
    return this.withdrawing || stale ? undefined : round;
  }

  private following(): { readonly label: string; readonly place: Place } | undefined {
    const { place, tournament } = this;
    const { round, shown, phase, table } = place;
    if (phase === 'podium') return undefined;
    if (phase === 'game')
      return { label: 'Skip to the result', place: { ...place, phase: 'result', shown: Math.max(shown, table + 1) } };
    const present = this.settled(round);
    const coming = present?.tables[shown];
    if (coming) {
      const label = present.tables.length === 1 ? 'Show the game' : `Show table ${shown + 1}`;
      const start: Partial<Place> =
        coming.matches.length > 0 ? { phase: 'game' } : { phase: 'result', shown: shown + 1 };
      return coming.order && { label, place: { ...place, table: shown, ...start } };
    }
    if (present && this.settled(round + 1))
      return { label: 'Go to the next round', place: { round: round + 1, shown: 0, phase: 'round', table: 0 } };
    const isOver = !this.withdrawing && this.source.current().placings && tournament.placings;
    const nothingLeft = tournament.rounds.length <= (present ? round + 1 : round);
    return isOver && nothingLeft ? { label: 'Show the podium', place: { ...place, phase: 'podium' } } : undefined;
  }

  /** One step back. A result that is stepped back over is hidden again. */
  private preceding(): Place | undefined {
    const { round, shown, phase, table } = this.place;
    const { rounds } = this.tournament;
    const resultOf = (index: number, tables = rounds[index]?.tables.length ?? 0): Place =>
      tables === 0
        ? { round: index, shown: 0, phase: 'round', table: 0 }
        : { round: index, shown: tables, phase: 'result', table: tables - 1 };
    if (phase === 'podium') return resultOf(Math.min(round, rounds.length - 1));
    if (phase === 'round') return shown > 0 ? resultOf(round, shown) : round > 0 ? resultOf(round - 1) : undefined;
    if (phase === 'result' && this.onScreen?.matches.length) return { round, shown: table, phase: 'game', table };
    return resultOf(round, table);
  }

  private endOf(round: number): Place | undefined {
    const tables = this.place.phase === 'podium' ? undefined : this.settled(round)?.tables;
    return tables?.every(({ order }) => order) ? { round, shown: tables.length, phase: 'round', table: 0 } : undefined;
  }

  private endOfRound(): Place | undefined {
    const end = this.endOf(this.place.round);
    return end && end.shown > this.place.shown ? end : undefined;
  }

  private endOfLeague(): Place | undefined {
    const last = this.tournament.rounds.findLastIndex(({ kind }) => kind === 'league');
    return last > this.place.round ? this.endOf(last) : undefined;
  }

  private go(place: Place | undefined): void {
    if (!place) return;
    const before = this.onScreen;
    this.place = place;
    this.paused = false;
    this.notice = undefined;
    if (this.onScreen !== before) this.featured = this.loading = undefined;
    this.move = place.phase === 'result' && this.featured ? this.featured.frames.length - 1 : 0;
    this.load();
    this.changed();
  }

  private async withdraw(id: string): Promise<void> {
    const entrant = this.presenterState().entrants.find((candidate) => candidate.id === id);
    if (!entrant || this.withdrawing) return;
    this.withdrawing = true;
    this.changed();
    try {
      await this.source.withdraw(id, this.firstOpenRound);
      this.notice = `${entrant.name} has withdrawn.`;
    } catch (error) {
      this.notice = `${entrant.name} could not be withdrawn. ${(error as Error).message}`;
    }
    this.withdrawing = false;
    this.refresh();
  }

  /** A tournament that is worked out afresh passes through its early rounds again. The screens do not follow it back. */
  private refresh(): void {
    const { round, shown, phase, table } = this.place;
    const reaches = ({ rounds, placings }: Tournament): boolean => {
      const needed = rounds[round]?.tables.slice(0, phase === 'game' ? Math.max(shown, table + 1) : shown);
      return !!placings || (phase !== 'podium' && !!needed?.every(({ order }) => order));
    };
    const latest = this.source.current();
    if (reaches(latest) || !reaches(this.tournament)) this.tournament = latest;
    this.load();
    this.tell('scene');
  }

  private load(): void {
    const match = this.onScreen && featuredMatch(this.onScreen);
    if (!match || this.loading) return;
    const loading = (this.loading = {});
    publicFrames(this.loaded, this.source, match).then(
      (played) => {
        if (this.loading !== loading) return;
        this.featured = featuredGameOf(played);
        const last = played.frames.length - 1;
        this.move = this.place.phase === 'result' ? last : Math.min(this.move, last);
        this.changed();
      },
      (error: Error) => {
        if (this.loading !== loading) return;
        this.notice = `This game cannot be shown. ${error.message}`;
        this.tell('scene');
      },
    );
  }

  private changed(): void {
    this.save();
    this.scheduleNextMove();
    this.tell('scene');
  }

  /** Sets the clock for the next move. */
  private scheduleNextMove(): void {
    clearTimeout(this.timer);
    if (!this.featured || this.paused || this.place.phase !== 'game') return;
    const last = this.featured.frames.length - 1;
    const wait = Math.max(this.stepMs, SHORTEST_MS);
    const step = (): void => {
      if (this.move === last) return this.go(this.following()?.place);
      this.move = Math.min(last, this.move + Math.round(wait / this.stepMs));
      if (Date.now() - this.savedAt > SAVE_EVERY_MS) this.save();
      this.scheduleNextMove();
      this.tell('frame');
    };
    const hold = Math.max(HOLD_MS / this.speed, this.move === last ? 2 * wait : wait);
    this.timer = setTimeout(step, this.move === 0 || this.move === last ? hold : wait).unref();
  }

  /** A full disk is no reason to stop in front of an audience. */
  private save(): void {
    this.savedAt = Date.now();
    try {
      this.settings.save?.({ ...this.place, move: this.move, speed: this.speed, unseen: this.unseen });
    } catch (error) {
      this.notice = `This place could not be saved, so a restart would go back. ${(error as Error).message}`;
    }
  }

  private tell(what: 'scene' | 'frame'): void {
    for (const listener of this.listeners) listener(what);
  }
}
