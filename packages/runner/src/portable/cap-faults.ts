// What a student is told when their program sends too much.
import type { Fault } from '@ludus/core';
import { CALLS_PER_MS, MAX_DEPTH, MAX_FIELDS, MAX_LINE, MAX_SENT, MAX_VALUES, MAX_WRITTEN, type Cap } from './caps.js';

const ONLY_WHAT_IS_ASKED =
  'Return only what is asked for. Look for a loop that adds too much to a list, and for objects that carry a whole search or board with them.';

/** `who` is the student's function, as the subject of a sentence. */
export function faultFromCap(who: string, cap: Cap): Fault {
  const fault = (kind: Fault['kind'], code: string, deed: string, hint: string, rule?: string): Fault => ({
    kind,
    code,
    message: `${who} ${deed}.`,
    hint,
    rule,
  });
  switch (cap) {
    case 'line':
      return fault(
        'illegal-move',
        'too-long',
        `sent an answer of more than ${MAX_LINE / 1e6} million characters`,
        ONLY_WHAT_IS_ASKED,
      );
    case 'values':
      return fault(
        'illegal-move',
        'too-long',
        `sent an answer with more than ${MAX_VALUES.toLocaleString('en')} values in it`,
        ONLY_WHAT_IS_ASKED,
      );
    case 'fields':
      return fault(
        'illegal-move',
        'too-long',
        `sent an answer with more than ${MAX_FIELDS.toLocaleString('en')} objects and fields in it`,
        ONLY_WHAT_IS_ASKED,
      );
    case 'depth':
      return fault(
        'illegal-move',
        'too-deep',
        `sent an answer with objects or lists inside each other more than ${MAX_DEPTH} deep`,
        'Does each of your nodes keep its parent? Return new objects that have only the fields that are asked for.',
      );
    case 'written':
      return fault(
        'crash',
        'too-much-output',
        'wrote far more than anyone could read',
        'Look for printing inside a loop, and take it out.',
        `A player may write ${MAX_WRITTEN / 1e6} million characters in one game, and fewer in very short lines.`,
      );
    case 'sent':
      return fault(
        'crash',
        'too-many-calls',
        'asked the game for long answers too often',
        'Ask once, in init(), and keep the answer in a variable.',
        `The answers to a player's calls may have ${MAX_SENT / 1e6} million characters in one game.`,
      );
    case 'calls':
      return fault(
        'crash',
        'too-many-calls',
        'called the game too often',
        'Look for a loop that never ends, and keep the answers that you need again.',
        `A player may make ${CALLS_PER_MS} calls for each millisecond of its time limit.`,
      );
    case 'unread':
      return fault(
        'crash',
        'unread-answers',
        'kept calling the game without reading its answers',
        'After each call, read one line.',
      );
  }
}
