import { loadResources, type OpenSeat, type OpenSession, type SessionSeat } from '@ludus/core';
import { diff } from './delta.js';
import type { LiveContext, WatchedMatch } from './watched-match.js';

/** A match against a real clock, which the game runs itself. */
export async function openClockMatch(openSession: OpenSession, context: LiveContext): Promise<WatchedMatch> {
  const { settings, referee, seed, onChange } = context;
  const { options, listen, slowdown } = settings;
  const resources = await loadResources(settings.game, settings.resources);
  const opened: OpenSeat[] = [];
  const seats: SessionSeat[] = [];
  for (const player of settings.players) {
    if (player === 'human') seats.push({ kind: 'person', name: player });
    else if (player === 'client') seats.push({ kind: 'client' });
    else {
      const open = await referee.openSeat(player, { ...settings, game: settings.gamePackage });
      opened.push(open);
      seats.push({ kind: 'player', name: open.name, seat: open.seat, slowdown });
    }
  }
  const session = await openSession({ seats, seed, options, resources, listen, onChange });
  return {
    realTime: true,
    sharesScreen: session.sharesScreen,
    address: session.address,
    async play() {
      try {
        return await session.play();
      } finally {
        session.close();
        for (const seat of opened) await seat.release();
      }
    },
    follow(viewer) {
      let last: unknown;
      return () => {
        // A session may go on changing what it has handed out.
        const view = diff(last, (last = structuredClone(session.observe(viewer))));
        return view === 0 ? undefined : { type: 'now', view };
      };
    },
    input: (seat, text) => session.input(seat, text),
  };
}
