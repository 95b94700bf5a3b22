import type { RawFrame } from '../types.js';

export interface StackFrame {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly function?: string;
}

/** The frames in the text of a stack trace, as V8 writes it or as the other browsers do. A path may itself hold spaces and brackets. */
export function readStack(stack: string): StackFrame[] {
  return stack.split('\n').flatMap((text) => {
    const match =
      /^\s+at (?:async )?(?:(?:new )?([\w$.<>]+)(?: \[as \w+\])? \((.+):(\d+):(\d+)\)|(.+):(\d+):(\d+))\s*$/.exec(
        text.slice(0, 2000),
      ) ?? /^(?:async\*)?([\w$.<>/]*)@([\w.]+):(\d+):(\d+)$/.exec(text.slice(0, 2000));
    if (!match) return [];
    const [file = '', line, column] = match[1] === undefined ? match.slice(5) : match.slice(2);
    return [{ file, line: Number(line), column: Number(column), function: match[1] }];
  });
}

/** A frame of the bundle, at the place in the student's own files that it comes from. */
export function studentFrame(frame: RawFrame, { file, line }: Pick<RawFrame, 'file' | 'line'>): RawFrame {
  const name = frame.function?.split('.').at(-1);
  return { file, line, locals: frame.locals, ...(name !== undefined && /^\w+$/.test(name) && { function: name }) };
}
