import {
  at,
  InputError,
  playMatch,
  quote,
  rankScores,
  readOptions,
  refuse,
  startGame,
  textsOf,
  unwrap,
} from '@ludus/core';
import type { Fault, OpenSession, Refusal, Replay, Reply, Seat, Session, SessionSettings } from '@ludus/core';
import { game } from './game.js';
import { DONE } from './notation.js';
import { observe, showWord } from './observe.js';
import type { ShownWord, View } from './view-types.js';
import { options } from './options.js';
import { turnOf, type State } from './state.js';
import { judgeWord } from './verdict.js';

// Node and browsers both have these, and this package has the types of neither.
declare const performance: { now(): number };
declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

const STOPPED: Fault = { kind: 'crash', code: 'stopped', message: 'The match was stopped before its end.' };

/** One person's hunt for words. */
class Search {
  phase: 'waiting' | 'searching' | 'done' = 'waiting';
  readonly words: ShownWord[] = [];
  readonly reply: Promise<Reply>;
  private resolve?: (reply: Reply) => void;

  constructor() {
    this.reply = new Promise((resolve) => (this.resolve = resolve));
  }

  handIn(ms: number): void {
    this.phase = 'done';
    this.resolve?.({ value: { words: this.words.map(({ word }) => word) }, ms });
  }
}

class TimedRound implements Session {
  readonly sharesScreen = false;
  private readonly start: State;
  private readonly totalMs: number;
  /** By seat. A program has none. */
  private readonly searches: readonly (Search | undefined)[];
  private state: State;
  private startedAt = 0;
  private timer: unknown;
  private isClosed = false;
  private replay: Promise<Replay> | undefined;

  constructor(private readonly settings: SessionSettings) {
    const { seats, seed, resources } = settings;
    if (seats.some(({ kind }) => kind === 'client'))
      throw new InputError('Boggle has no server for clients to join. Seat a person, a bot or a player’s file.');
    const deal = { players: seats.length, seed, options: settings.options, resources: textsOf(resources) };
    this.start = this.state = unwrap(startGame(game, deal));
    this.totalMs = unwrap(readOptions(options, settings.options)).seconds * 1000;
    this.searches = seats.map(({ kind }) => (kind === 'person' ? new Search() : undefined));
    const late = this.searches.findIndex((search, seat) => search && seat > 0 && !this.searches[seat - 1]);
    if (this.start.table.round === 'stanford' && late >= 0) {
      throw new InputError(
        `In the Stanford round people go first, but the person in seat ${late} comes after a program. Name the people first.`,
      );
    }
  }

  play(): Promise<Replay> {
    return (this.replay ??= this.run());
  }

  observe(viewer: number | 'spectator'): View {
    if (turnOf(this.state) === null) return observe(this.state, viewer);
    const seats = this.searches.map(
      (search, seat) => search?.phase ?? (seat < this.state.lists.length ? 'done' : 'waiting'),
    );
    const isRunning = seats.includes('searching');
    const isAhead = this.searches.some((search) => search?.phase === 'waiting');
    return {
      // From the start, so that no list is given away, in either kind of round.
      ...observe(this.start, 'spectator'),
      // Whoever opens their link first gets no head start.
      ...(!this.replay && { board: this.start.table.board.map((row) => row.map(() => '?')) }),
      turn: turnOf(this.state),
      live: {
        totalMs: this.totalMs,
        msLeft: isRunning ? Math.round(this.totalMs - this.elapsedMs()) : isAhead ? this.totalMs : 0,
        isRunning,
        seats,
        viewer: viewer === 'spectator' ? null : viewer,
        words: viewer === 'spectator' ? [] : [...(this.searches[viewer]?.words ?? [])],
      },
    };
  }

  input(seat: number, text: string): Refusal | undefined {
    const search = this.searches[seat];
    if (!search) return refuse('not-a-person', `No person has seat ${seat}.`);
    if (search.phase === 'waiting') return refuse('not-yet', 'Your clock has not started yet.');
    if (search.phase === 'done') return refuse('handed-in', 'Your list has been handed in.');
    if (text.trim() === DONE) {
      search.handIn(this.elapsedMs());
      if (!this.searches.some((other) => other?.phase === 'searching')) clearTimeout(this.timer);
    } else {
      const earlier = search.words.map(({ word }) => word);
      const { word, problem } = judgeWord(this.state, text, earlier);
      // The verdict has a "?" for each strange sign, and a person should be shown what they typed.
      if (problem)
        return refuse(
          problem.code,
          problem.message.replace(quote(word), () => quote(text.trim().toLowerCase())),
        );
      search.words.push(showWord(this.start.table, word));
    }
    this.settings.onChange();
    return undefined;
  }

  close(): void {
    this.isClosed = true;
    this.handInAll(this.searches);
  }

  private async run(): Promise<Replay> {
    const { seats, seed, resources } = this.settings;
    const players = seats.map((entrant, seat) => ({
      name: entrant.name ?? '',
      seat: this.stoppable(entrant.kind === 'player' ? entrant.seat : this.seatPerson(seat)),
    }));
    const onState = (state: State): void => {
      this.state = state;
      this.settings.onChange();
    };
    if (this.start.table.round === 'official') this.startClock(this.searches);
    try {
      const replay = await playMatch(game, { players, seed, options: this.settings.options, resources, onState });
      return replay.seats.some(({ fault }) => fault?.code === STOPPED.code) ? forfeitAll(replay) : replay;
    } finally {
      this.close();
    }
  }

  private seatPerson(seat: number): Seat {
    const nothing = async (): Promise<Reply> => ({});
    const move = (): Promise<Reply> => {
      const search = at(this.searches, seat) as Search;
      if (search.phase === 'waiting') this.startClock([search]);
      return search.reply;
    };
    return { init: nothing, move, answers: () => false, ask: nothing, end: nothing };
  }

  private stoppable(seat: Seat): Seat {
    return {
      init: (setup, callService) => seat.init(setup, callService),
      move: async (updates) => {
        const reply = this.isClosed ? {} : await seat.move(updates);
        return this.isClosed ? { fault: STOPPED } : reply;
      },
      answers: (question) => seat.answers(question),
      ask: (question, args, updates) => seat.ask(question, args, updates),
      end: (updates) => seat.end(updates),
    };
  }

  private startClock(searches: readonly (Search | undefined)[]): void {
    if (this.isClosed) return;
    for (const search of searches) if (search) search.phase = 'searching';
    this.startedAt = performance.now();
    this.timer = setTimeout(() => {
      this.handInAll(searches);
      this.settings.onChange();
    }, this.totalMs);
    this.settings.onChange();
  }

  private handInAll(searches: readonly (Search | undefined)[]): void {
    clearTimeout(this.timer);
    for (const search of searches) search?.handIn(this.elapsedMs());
  }

  private elapsedMs(): number {
    return Math.min(this.totalMs, performance.now() - this.startedAt);
  }
}

/** Nobody wins a match that was stopped. Only a seat that had failed before ranks lower. */
function forfeitAll(replay: Replay): Replay {
  const stopped = { ...STOPPED, afterMoves: replay.moves.length, forfeit: true };
  const faults = replay.seats.map(({ fault }) => (fault?.forfeit && fault.code !== STOPPED.code ? fault : stopped));
  const standings = rankScores(
    replay.seats.map(({ score }) => score),
    faults.map(({ afterMoves }) => afterMoves),
  );
  const seats = replay.seats.map((record, seat) => ({ ...record, ...standings[seat], fault: at(faults, seat) }));
  return { ...replay, seats };
}

export const openSession: OpenSession = async (settings) => new TimedRound(settings);
