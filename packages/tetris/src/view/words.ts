import type { View, WellView } from '../observe.js';

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

export function rowsWaiting({ queue }: WellView): number {
  return queue === '' ? 0 : queue.split('/').length;
}

export function describe({ wells }: View, names: readonly string[]): string {
  const latest = Math.max(...wells.map(({ lastLock }) => lastLock?.tick ?? 0));
  const sentences = wells.flatMap((well, seat) => {
    const { lastLock, falling } = well;
    const name = names[seat] ?? `Seat ${seat}`;
    const caution = rowsWaiting(well) > 0 ? [`Caution: ${count(rowsWaiting(well), 'row')} coming for ${name}.`] : [];
    if (lastLock?.tick !== latest) return caution;
    const deeds = [`placed piece ${falling ? well.pieces - 1 : well.pieces}`];
    if (lastLock.cleared.length > 0) deeds.push(`cleared ${count(lastLock.cleared.length, 'row')}`);
    if (lastLock.received > 0) deeds.push(`received ${count(lastLock.received, 'row')}`);
    if (!falling) deeds.push('overflowed');
    return [`${name} ${new Intl.ListFormat('en').format(deeds)}.`, ...caution];
  });
  return sentences.join(' ') || 'No piece has landed yet.';
}
