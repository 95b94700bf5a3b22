import { randomBytes } from 'node:crypto';
import type { OptionText } from '@ludus/core';
import { openDoor } from './door.js';
import type { RemoteClient } from './remote-client.js';
import { Room, startState, type Outcome } from './room.js';

const QUALIFYING_ROWS = 200;

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  /** Without one, each game gets a new seed that nobody can guess. */
  readonly seed?: string;
  readonly options: OptionText;
  say(text: string): void;
  onGame(outcome: Outcome, number: number): void;
  onTick?(lateMs: number): void;
}

export interface GameServer {
  readonly address: string;
  readonly port: number;
  /** Ends the games that are on, and waits until each has been reported. */
  close(): Promise<void>;
}

/** Pairs clients in the order that they come, and plays any number of games at once. */
export async function startServer(settings: ServerSettings): Promise<GameServer> {
  const { say, onTick } = settings;
  // Bad options are refused now, not when the first client comes.
  startState(2, { seed: '', options: settings.options });
  const rooms = new Map<Room, Promise<void>>();
  let waiting: RemoteClient | undefined;
  let games = 0;

  function play(...clients: RemoteClient[]): void {
    const number = ++games;
    const solo = clients.length === 1;
    const options = { ...(solo && { maxRows: String(QUALIFYING_ROWS) }), ...settings.options };
    const room = new Room(clients, { seed: settings.seed ?? randomBytes(12).toString('hex'), options, onTick });
    say(`Game ${number}: ${clients.map(({ name }) => name).join(' against ')}${solo ? ' tries to qualify' : ''}.`);
    const played = room
      .play()
      .then((outcome) => settings.onGame(outcome, number))
      .catch((error: unknown) => {
        say(`Game ${number} failed: ${error instanceof Error ? error.message : String(error)}`);
        for (const client of clients) client.turnAway('stopping', 'The server could not finish this game.');
      })
      .finally(() => rooms.delete(room));
    rooms.set(room, played);
  }

  function seat(client: RemoteClient): void {
    if (client.hello.solo) return play(client);
    const first = waiting;
    waiting = first ? undefined : client;
    if (first) return play(first, client);
    say(`${client.name} is waiting for an opponent.`);
    client.onLeave = (fault) => {
      waiting = undefined;
      say(`${client.name} is no longer waiting. ${fault.message}`);
    };
  }

  const door = await openDoor({ host: settings.host, port: settings.port, say, onClient: seat });
  return {
    ...door,
    async close() {
      for (const room of rooms.keys()) room.stop();
      door.close();
      await Promise.all(rooms.values());
    },
  };
}
