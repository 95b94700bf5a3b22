import { capOfShape, MAX_LINE, MAX_SENT, MAX_UNREAD, MAX_WRITTEN, type Cap } from './caps.js';
import { parseMessage, type Message } from './protocol.js';

/** A line among the replies that is only printing counts as at least this long, since each takes some work. */
const SHORTEST_STRAY = 64;
/** One that had to be parsed to find that out counts this many times. */
const PARSED_STRAY = 32;
/** A line that comes in tiny pieces would otherwise take many times its length in memory. */
const MOST_PIECES = 1000;
const MAY_BE_MESSAGE = /"(id|call|reusable|seal)"/;

export interface Receiver {
  /** False if the message was not expected. */
  onMessage(message: Message): boolean;
  onPrint(text: string): void;
  /** Called once. Nothing is passed on after it. */
  onExcess(cap: Cap): void;
}

/** Turns what a player writes into messages and printing, and holds both directions to the caps. */
export class Traffic {
  private written = 0;
  private sent = 0;
  private over = false;
  private partial = '';
  private pieces: string[] = [];
  private lineLength = 0;

  constructor(private readonly receiver: Receiver) {}

  /** A new match begins. */
  renew(): void {
    this.written = this.sent = 0;
  }

  /** Whether a line of this length may be sent to a player that has yet to read `unread` characters. */
  maySend(length: number, unread: number): boolean {
    this.sent += length;
    if (unread > MAX_UNREAD) this.exceed('unread');
    else if (this.sent > MAX_SENT) this.exceed('sent');
    return !this.over;
  }

  /** Text from a stream that carries only printing. */
  print(text: string): void {
    if (this.count(text.length)) this.receiver.onPrint(text);
  }

  /** Text from the stream that carries the replies. */
  receive(text: string): void {
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0 && !this.over; end = text.indexOf('\n', start)) {
      const last = text.slice(start, end);
      this.readLine(this.lineLength === 0 ? last : this.takeUnfinished() + last);
      start = end + 1;
    }
    if (this.over || start === text.length) return;
    this.lineLength += text.length - start;
    if (this.pieces.push(text.slice(start)) > MOST_PIECES) this.partial += this.pieces.splice(0).join('');
    if (this.lineLength > MAX_LINE) this.exceed('line');
  }

  /** The line that has not been ended yet. */
  takeUnfinished(): string {
    const line = this.partial + this.pieces.splice(0).join('');
    [this.partial, this.lineLength] = ['', 0];
    return line;
  }

  private readLine(line: string): void {
    // Java's kit sends an empty line before each message.
    if (line === '') return void this.count(SHORTEST_STRAY / 4);
    const parsing = line.trimStart().startsWith('{') && MAY_BE_MESSAGE.test(line);
    if (parsing) {
      const cap = capOfShape(line);
      if (cap) return this.exceed(cap);
      if (!this.count(line.length)) return;
      const message = parseMessage(line);
      if (message && this.receiver.onMessage(message)) return;
    }
    const weight = Math.max(line.length, SHORTEST_STRAY) * (parsing ? PARSED_STRAY : 1);
    if (this.count(weight)) this.receiver.onPrint(`${line}\n`);
  }

  private count(length: number): boolean {
    this.written += length;
    if (this.written > MAX_WRITTEN) this.exceed('written');
    return !this.over;
  }

  private exceed(cap: Cap): void {
    if (this.over) return;
    this.over = true;
    this.takeUnfinished();
    this.receiver.onExcess(cap);
  }
}
