import { OUTPUT_PER_REQUEST } from './limits.js';

const TAIL = 6000;

/** The beginning and the end of what a player prints during one request. What lies between costs next to nothing. */
export class Printout {
  private start = '';
  private end = '';
  private cut = false;

  get tail(): string {
    return this.end.slice(-TAIL);
  }

  add(text: string): void {
    const room = OUTPUT_PER_REQUEST - this.start.length;
    if (room > 0) this.start += text.slice(0, room);
    this.cut ||= text.length > room;
    this.end += text.slice(-TAIL);
    if (this.end.length > 2 * TAIL) this.end = this.tail;
  }

  take(): string {
    const output = this.cut ? `${this.start}\n[The rest of this output was cut.]\n` : this.start;
    this.start = this.end = '';
    this.cut = false;
    return output;
  }
}
