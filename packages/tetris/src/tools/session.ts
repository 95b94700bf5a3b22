import { quote, refuse, suggest, type Fault, type OpenSession, type Refusal, type SessionSeat } from '@ludus/core';
import { formOf } from '../falling.js';
import { COMMANDS, isCommand, TICK_MS, type Command } from '../notation.js';
import { observe, type PoseText, type View } from '../observe.js';
import type { Side, State } from '../state.js';
import type { Tick } from '../step.js';
import { landingRow } from '../well.js';
import { openDoor } from './door.js';
import { HostedPlayer } from './hosted-player.js';
import type { RemoteClient } from './remote-client.js';
import { Room, startState, type Participant, type Place } from './room.js';

const COUNTDOWN_TICKS = 3000 / TICK_MS;
const MAX_QUEUED_KEYS = 10;

/** The game's view, in which it is nobody's turn, and what the clock adds. */
export interface LiveView extends View {
  readonly live: {
    readonly phase: 'waiting' | 'countdown' | 'playing' | 'paused' | 'over';
    /** Whole seconds until play starts or goes on. */
    readonly countdown: number;
    readonly canPause: boolean;
    /** By seat, where the falling piece would land. */
    readonly landings: readonly (PoseText | null)[];
  };
}

class Person implements Participant {
  private keys: Command[] = [];
  private seat = 0;

  constructor(readonly name: string) {}

  prepare({ seat }: Place): void {
    this.seat = seat;
  }

  press(command: Command): void {
    if (this.keys.length < MAX_QUEUED_KEYS) this.keys.push(command);
  }

  command(): Command | undefined {
    return this.keys.shift();
  }

  observe(_: State, { updates }: Tick): void {
    // Keys that were meant for a piece must not move the next one.
    if (updates.some(({ seat }) => seat === this.seat)) this.keys = [];
  }
}

function absentee(name = 'client'): Participant {
  const fault: Fault = { kind: 'no-start', code: 'no-client', message: 'The client did not connect in time.' };
  return { name, prepare: (place) => place.forfeit(fault), command: () => undefined };
}

function participantOf(seat: SessionSeat): Participant | undefined {
  if (seat.kind === 'person') return new Person(seat.name);
  return seat.kind === 'player' ? new HostedPlayer(seat.name, seat.seat, seat.slowdown) : undefined;
}

function landingOf({ rows, falling }: Side): PoseText | null {
  if (!falling) return null;
  const form = formOf(falling);
  return `${form.shape} ${falling.x} ${landingRow(rows, form, falling.x, falling.y)}`;
}

export const openSession: OpenSession = async (settings) => {
  const { seats, seed, options, listen } = settings;
  const start = startState(seats.length, settings);
  const seated = seats.map(participantOf);
  const canPause = seated.every(Boolean);
  const countdown = seats.some(({ kind }) => kind === 'person') ? COUNTDOWN_TICKS : 0;
  let room: Room | undefined;
  let closed = false;
  let stopWaiting = (): void => undefined;

  const freeSeat = (name: string): number => {
    const find = (wanted?: string): number => seats.findIndex((seat, index) => !seated[index] && seat.name === wanted);
    return room ? -1 : find(name) >= 0 ? find(name) : find(undefined);
  };
  const admit = (client: RemoteClient): void => {
    const seat = freeSeat(client.name);
    seated[seat] = client;
    client.onLeave = () => (seated[seat] = undefined);
    if (seated.every(Boolean)) stopWaiting();
    settings.onChange();
  };
  const vet = ({ name }: { name: string }): Refusal | undefined =>
    freeSeat(name) < 0 ? refuse('not-expected', `This match has no free seat for ${name}.`) : undefined;
  const door = canPause ? undefined : await openDoor({ ...listen, vet, onClient: admit });

  const phase = (): LiveView['live']['phase'] => {
    if (!room) return 'waiting';
    if (room.over) return 'over';
    return room.paused ? 'paused' : room.countdown > 0 ? 'countdown' : 'playing';
  };

  return {
    sharesScreen: true,
    ...(door && { address: door.address }),
    async play() {
      if (!closed && !seated.every(Boolean)) {
        let timer: NodeJS.Timeout | undefined;
        await new Promise<void>((resolve) => {
          stopWaiting = resolve;
          if (listen.waitMs !== undefined) timer = setTimeout(resolve, listen.waitMs);
        });
        clearTimeout(timer);
      }
      const participants = seats.map(({ name }, seat) => seated[seat] ?? absentee(name));
      room = new Room(participants, { seed, options, countdown, onChange: () => settings.onChange() });
      if (closed) room.stop();
      settings.onChange();
      try {
        return (await room.play()).replay;
      } finally {
        door?.close();
      }
    },
    observe(): LiveView {
      const state = room?.state ?? start;
      const seconds = Math.ceil(((room?.countdown ?? countdown) * TICK_MS) / 1000);
      const live = { phase: phase(), countdown: seconds, canPause, landings: state.sides.map(landingOf) };
      return { ...observe(state), turn: null, live };
    },
    input(seat, text) {
      const person = seated[seat];
      const word = text.trim().toLowerCase();
      if (!(person instanceof Person)) return refuse('not-your-seat', `No person sits in seat ${seat}.`);
      if (!room || room.over) return refuse('not-playing', room ? 'The game is over.' : 'The game has not started.');
      if (isCommand(word)) {
        if (phase() === 'playing') person.press(word);
        return undefined;
      }
      if (word !== 'pause' && word !== 'resume')
        return refuse(
          'bad-command',
          `${quote(text)} is not a command. ${suggest(word, [...COMMANDS, 'pause', 'resume'])}`,
        );
      if (!canPause) return refuse('no-pause', 'A game against a client cannot be paused.');
      if (room.paused && word === 'resume') room.countdown = countdown;
      room.paused = word === 'pause';
      settings.onChange();
      return undefined;
    },
    close() {
      closed = true;
      room?.stop();
      stopWaiting();
      door?.close();
    },
  };
};
