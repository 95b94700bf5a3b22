// What a student is told when their program goes wrong, in every language.
import { listOf, nearest, type Fault } from '@ludus/core';
import { faultFromCap } from './cap-faults.js';
import type { Limits } from './limits.js';
import type { Breach } from './meter.js';
import type { KitError } from './protocol.js';
import type { Ending, Runtime } from './transport.js';
import { traceOf } from './trace.js';
import type { RawFrame } from './types.js';

export interface FaultContext {
  readonly runtime: Runtime;
  readonly limits: Limits;
  /** The student's function that was running, in TypeScript's spelling. Undefined while their file was loading. */
  readonly running: string | undefined;
  /** The end of what the program printed. */
  readonly printed: string;
}

/** What is `running` while a student tries a line of code. */
export const A_LINE = 'Your line';

const OUT_OF_MEMORY =
  /heap out of memory|Fatal .*(OOM|out of memory)|OutOfMemoryError|MemoryError|bad_alloc|Cannot allocate memory|memory allocation of/;

const SIGNALS: Readonly<Record<number, string>> = {
  1: 'SIGHUP',
  2: 'SIGINT',
  9: 'SIGKILL',
  11: 'SIGSEGV',
  15: 'SIGTERM',
};
/** The signals that a person or the system sends to end a program. A player can also send them to itself. */
const FROM_OUTSIDE = ['SIGHUP', 'SIGINT', 'SIGKILL', 'SIGTERM'];

export function faultFromError(context: FaultContext, error: KitError): Fault {
  const where = traceOf(context.runtime, context.runtime.locate(error.trace, context.printed).frames);
  const { trace } = where;
  const who = subject(context);
  const crash = (code: string, message: string, hint?: string): Fault => ({
    kind: crashKind(context),
    code,
    message,
    hint,
    ...where,
  });
  switch (error.kind) {
    case 'memory':
      return { ...outOfMemory(context), ...where };
    case 'not-written': {
      const name = trace[0]?.function;
      return crash(
        'not-written',
        `${name === undefined ? who : `${name}()`} is not written yet.`,
        'That is the next thing to write: replace this line with your own code.',
      );
    }
    case 'recursion':
      return crash(
        'recursion',
        `${who} ran out of stack: functions called themselves too deeply.`,
        'Does the recursion have a case in which it stops? In a search, do you mark the places that you have already visited?',
      );
    case 'input':
      return crash(
        'input',
        `${who} tried to read typed input, but there is none.`,
        'Nobody is at the keyboard during a game. All that a player knows comes through init() and update().',
      );
    case 'exit':
      return crash(
        'exit',
        `${who} ended the program${error.message && ` with ${error.message}`}.`,
        'Ludus starts and stops your player. Return from the function instead.',
      );
    case 'interrupted':
      return killed(context, 'SIGINT');
    case 'stuck':
      return {
        kind: 'timeout',
        code: 'stuck',
        message: `${who} waits for a promise that can never finish.`,
        hint: 'Make sure that every path calls resolve().',
      };
    case 'bad-answer':
      return {
        kind: 'illegal-move',
        code: 'bad-answer',
        message: `${who} returned something that cannot be sent to the referee: ${error.message}.`,
      };
    case 'forbidden-import':
    case 'compile-error':
      return { kind: 'no-start', code: error.kind, message: error.message, trace };
    default:
      return crash(
        'exception',
        `${who} crashed: ${error.message}`,
        fileHint(error.message) ?? context.runtime.dialect.hint('exception', error.message),
      );
  }
}

/** The system's own words, which every language passes on. */
function fileHint(message: string): string | undefined {
  if (/no space left on device/i.test(message))
    return 'In grading, a player can write 16 MB of files in one game. Write less, or turn your log off before you hand in.';
  if (/read-only file system/i.test(message))
    return 'In grading, a player can write only in its own folder. Use a plain file name, such as "log.txt".';
  return undefined;
}

export function faultFromEnding(context: FaultContext, ending: Exclude<Ending, { how: 'unspawned' }>): Fault {
  const who = subject(context);
  if (ending.how === 'overflowed') return faultFromCap(who, ending.cap ?? 'line');
  // The sandbox reports a signal as a status above 128.
  const signal = ending.signal ?? SIGNALS[(ending.code ?? 0) - 128];
  if (signal !== undefined && FROM_OUTSIDE.includes(signal)) return killed(context, signal);
  if (OUT_OF_MEMORY.test(context.printed)) return outOfMemory(context);
  const segfault = signal === 'SIGSEGV';
  const how = segfault ? 'a segmentation fault' : signal ? `the signal ${signal}` : `exit status ${ending.code}`;
  const hint = segfault
    ? 'That comes from a bad pointer or index, or from recursion that never stops.'
    : 'A player has to keep running until the game is over.';
  return { kind: crashKind(context), code: 'exit', message: `${who} ended the program, with ${how}.`, hint };
}

export function faultFromBreach(context: FaultContext, breach: Breach, frames: readonly RawFrame[]): Fault {
  const own = context.runtime.locate(frames, context.printed);
  const where = traceOf(context.runtime, own.frames);
  // Updates travel with the next request, so only the trace can tell that it was one of them that never ended.
  const who = own.isWhole && own.frames.at(-1)?.function === 'update' ? 'update()' : subject(context);
  const timeout = (code: string, message: string, rule: string, hint?: string): Fault => ({
    kind: 'timeout',
    code,
    message,
    rule,
    hint,
    ...where,
  });
  const clock = context.runtime.clock === 'cpu' ? 'of processor time' : 'by the clock';
  const loop = `Look for a loop that never ends${where.trace.length > 0 ? ' around the line where it was stopped' : ''}. If the code is only slow, do less in one go.`;
  switch (breach.limit) {
    case 'move':
      return timeout(
        'move-time',
        `${who} did not finish within ${duration(breach.limitMs)}.`,
        `A move or an answer may take ${duration(breach.limitMs)} ${clock}, with the updates before it.`,
        loop,
      );
    case 'start':
      return timeout(
        'start-time',
        `${who} did not finish within ${duration(breach.limitMs)}.`,
        `Loading and init() together may take ${duration(breach.limitMs)} ${clock}.`,
        loop,
      );
    case 'match':
      return timeout(
        'match-time',
        `Your moves have used up their ${duration(breach.limitMs)} for this game.`,
        `All of a player's moves in one game may take ${duration(breach.limitMs)} ${clock}.`,
        'No single move was too slow, but they add up. Do less on each turn.',
      );
    case 'asleep':
      return timeout(
        'asleep',
        `${who} did not finish: it was waiting for something, not working.`,
        `A player may not sleep or wait for longer than its time limit of ${duration(breach.limitMs)}.`,
        context.runtime.dialect.hint('asleep', ''),
      );
    case 'memory':
      return { ...outOfMemory(context), ...where };
    case 'processes':
    case 'threads':
      return {
        kind: 'crash',
        code: `too-many-${breach.limit}`,
        message: `Your player started too many ${breach.limit}.`,
        rule: `A player may have ${breach.most} ${breach.limit} at once.`,
      };
  }
}

/** `functions` are those that the player has, as it spells them. */
export function missingFunction({ dialect, unusualEntry }: Runtime, name: string, functions: readonly string[]): Fault {
  const wanted = dialect.spell(name);
  const close = nearest(wanted, functions);
  const others = functions.length === 0 ? '' : ` It has ${listOf(functions.slice(0, 8))}.`;
  const where = unusualEntry
    ? `Ludus took ${unusualEntry.file} for your player. If that is the wrong file, see that you have one called ${unusualEntry.usual}. `
    : '';
  return {
    kind: 'no-start',
    code: 'missing-function',
    message: `Your player has no function named ${wanted}${close === undefined ? `.${others}` : `: you have ${close}.`}`,
    hint:
      close === undefined
        ? where + dialect.hint('missing-function', wanted)
        : `Rename ${close} to ${wanted}. Spelling and capitals have to match.`,
  };
}

function killed(context: FaultContext, signal: string): Fault {
  return {
    kind: crashKind(context),
    code: 'exit',
    signal,
    message: `${subject(context)} was ended by the signal ${signal}.`,
    hint: 'If your code sends no signals, something else on the computer did. Try again.',
  };
}

function outOfMemory(context: FaultContext): Fault {
  return {
    kind: 'memory',
    code: 'memory',
    message: `${subject(context)} ran out of memory.`,
    rule: `A player may use ${context.limits.memoryMb} MB.`,
    hint: 'Look for a list or queue that grows for ever. In a search, do you mark the places that you have already visited?',
  };
}

function subject({ running, runtime }: FaultContext): string {
  if (running === A_LINE) return running;
  return running === undefined ? 'While it was loading, your code' : `${runtime.dialect.spell(running)}()`;
}

function crashKind(context: FaultContext): Fault['kind'] {
  return context.running === undefined ? 'no-start' : 'crash';
}

function duration(ms: number): string {
  return ms < 1000 ? `${ms} ms` : `${ms / 1000} s`;
}
