// The script of every worker. The first is the engine, which starts the others to run the student's code.
import { engineTrack } from '@ludus/core';
import { startEngine } from './engine-worker.js';
import { startLane, type LaneStart } from './lane.js';
import type { CourseModules, Packed } from './payload.js';

type WorkerStart = { readonly role: 'engine'; readonly packed: Packed } | ({ readonly role: 'lane' } & LaneStart);

export function main(given: CourseModules, track: string | undefined): void {
  const modules = track === 'engine' ? { ...given, game: engineTrack(given.game) } : given;
  const start = ({ data, ports: [port] }: MessageEvent<WorkerStart>): void => {
    if (!port) return;
    if (data.role === 'engine') startEngine(modules, data.packed, port);
    else startLane(modules, data, port);
  };
  addEventListener('message', start, { once: true });
}
