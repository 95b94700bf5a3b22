import type { AnyCheckContext } from '../check/check-case.js';
import type { Place, Symptom, Trap, Traps } from '../traps/index.js';

/** A player's source, which is parsed only once there is something to explain. */
export class PlayerSource {
  private reading: Promise<Traps | undefined> | undefined;

  constructor(private readonly context: AnyCheckContext) {}

  async traps(symptom: Symptom, functions: readonly string[]): Promise<Trap[]> {
    return (await this.read())?.explaining(symptom, functions) ?? [];
  }

  async loopAround(trace: readonly Place[]): Promise<ReturnType<Traps['loopAround']>> {
    return (await this.read())?.loopAround(trace);
  }

  async read(): Promise<Traps | undefined> {
    const { syllabus, player } = this.context;
    const { host } = syllabus;
    if (!host || 'fault' in player) return undefined;
    this.reading ??= import('../traps/index.js').then(({ readTraps }) => readTraps(host.sourceOf(player)));
    return this.reading;
  }
}
