import type { Action } from './keys.js';

const FIRST_REPEAT_MS = 170;
const REPEAT_MS = 45;
const AXES: Partial<Record<Action, string>> = { left: 'across', right: 'across', down: 'down' };

interface Hold {
  readonly source: string;
  readonly seat: number;
  readonly action: Action;
  timer?: number;
}

/** Repeats held keys and buttons. The system's own repeat is slow, and serves only one key of two players'. */
export class Repeater {
  private holds: Hold[] = [];

  constructor(private readonly act: (seat: number, action: Action) => void) {}

  press(source: string, seat: number, action: Action): void {
    this.release(source);
    this.act(seat, action);
    if (!AXES[action]) return;
    const hold: Hold = { source, seat, action };
    const repeat = (): void => {
      // Of left and right, the one pressed later wins.
      const latest = this.holds.findLast((other) => other.seat === seat && AXES[other.action] === AXES[action]);
      if (latest === hold) this.act(seat, action);
      hold.timer = window.setTimeout(repeat, REPEAT_MS);
    };
    hold.timer = window.setTimeout(repeat, FIRST_REPEAT_MS);
    this.holds.push(hold);
  }

  /** Without a source, everything is let go. */
  release(source?: string): void {
    const ended = this.holds.filter((hold) => source === undefined || hold.source === source);
    for (const { timer } of ended) clearTimeout(timer);
    this.holds = this.holds.filter((hold) => !ended.includes(hold));
  }
}
