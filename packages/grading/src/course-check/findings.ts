export interface Finding {
  /** A `problem` has to be mended before students get the course. */
  readonly level: 'ok' | 'warning' | 'problem';
  readonly topic: 'settings' | 'cases' | 'links' | 'secrets' | 'starter' | 'solution' | 'time';
  readonly message: string;
  /** The words of a `ludus` command that shows more. */
  readonly command?: readonly string[];
}

/** One finding for each of the messages, or else one that all is well. */
export function findingsOf(
  topic: Finding['topic'],
  level: Finding['level'],
  messages: readonly string[],
  fine: string,
): Finding[] {
  return messages.length === 0
    ? [{ level: 'ok', topic, message: fine }]
    : [...new Set(messages)].map((message) => ({ level, topic, message }));
}
