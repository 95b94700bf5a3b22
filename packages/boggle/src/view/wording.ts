export const PHASES = { waiting: 'waiting', searching: 'searching', done: 'list handed in' };

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
