export interface StackFrame {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly function?: string;
}

/** The frames in the text of a V8 stack trace. A path may itself hold spaces and brackets. */
export function readStack(stack: string): StackFrame[] {
  return stack.split('\n').flatMap((text) => {
    const match =
      /^\s+at (?:async )?(?:(?:new )?([\w$.<>]+)(?: \[as \w+\])? \((.+):(\d+):(\d+)\)|(.+):(\d+):(\d+))\s*$/.exec(
        text.slice(0, 2000),
      );
    if (!match) return [];
    const [file = '', line, column] = match[1] === undefined ? match.slice(5) : match.slice(2);
    return [{ file, line: Number(line), column: Number(column), function: match[1] }];
  });
}
