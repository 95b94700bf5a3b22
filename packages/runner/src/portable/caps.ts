// How much a player may send and ask for. docs/protocol.md states these numbers.

/** Characters in one line. */
export const MAX_LINE = 4_000_000;
/** Lists and objects within each other, in one message. A path whose squares each keep their parent fits. */
export const MAX_DEPTH = 500;
/** Numbers, texts, lists and objects in one message. */
export const MAX_VALUES = 200_000;
/** Objects and their fields in one message, which take several times the memory of other values. */
export const MAX_FIELDS = 50_000;
/** Characters that a player may write in one match, printing included. */
export const MAX_WRITTEN = 256_000_000;
/** Characters that a player may be sent in one match. Only the answers of services can come near it. */
export const MAX_SENT = 400_000_000;
/** Characters that may be waiting for a player to read them when there is more to send. */
export const MAX_UNREAD = 2_000_000;
/** Service calls in one request, for each millisecond of its time limit. No player can wait for so many answers. */
export const CALLS_PER_MS = 500;

export type Cap = 'line' | 'depth' | 'values' | 'fields' | 'written' | 'sent' | 'unread' | 'calls';

/** The cap that a line of JSON is over, found without building any of its values. */
export function capOfShape(line: string): Cap | undefined {
  if (line.length <= MAX_DEPTH) return undefined;
  let [depth, values, fields, inText] = [0, 1, 0, false];
  for (let at = 0; at < line.length; at++) {
    const sign = line[at];
    if (inText) {
      if (sign === '\\') at++;
      else if (sign === '"') inText = false;
    } else if (sign === '"') inText = true;
    else if (sign === ']' || sign === '}') depth--;
    else {
      const opens = sign === '[' || sign === '{';
      if (opens && ++depth > MAX_DEPTH) return 'depth';
      if ((opens || sign === ',') && ++values > MAX_VALUES) return 'values';
      if ((sign === '{' || sign === ':') && ++fields > MAX_FIELDS) return 'fields';
    }
  }
  return undefined;
}
