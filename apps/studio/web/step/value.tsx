// A value in a line of text, which opens to show its parts.
import { fieldsOf, writeSnapshot, type Snapshot } from '@ludus/runner/portable';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TrialResult } from '../../src/wire.js';
import { runnerLanguage, useStudio } from '../studio.js';

export type Notations = TrialResult['notations'];

/** No more than these fit in a line, and writing the rest would make scrubbing slow. */
const ITEMS_IN_A_LINE = 16;
const texts = new WeakMap<object, string>();

interface Props {
  readonly name?: string;
  /** In place of a name, for what is no variable. */
  readonly label?: string;
  readonly value: Snapshot;
  readonly notations: Notations;
}

export function Value({ name, label: words, value, notations }: Props): VNode {
  const language = runnerLanguage(useStudio().data);
  const [isOpen, setOpen] = useState(false);
  const write = (one: Snapshot): string => {
    const known = typeof one === 'object' && one ? texts.get(one) : undefined;
    const text =
      known ??
      writeSnapshot(beginningOf(one, ITEMS_IN_A_LINE), language, (fields) => notations[JSON.stringify(fields)]);
    if (typeof one === 'object' && one) texts.set(one, text);
    return text;
  };
  const line = (
    <>
      {words !== undefined && <i>{words} </i>}
      {name !== undefined && <b>{name}</b>}
      {name !== undefined && <span class="muted"> = </span>}
      <span>{write(value)}</span>
    </>
  );
  const count = countOf(value, language);
  if (count.shown === 0) return <div class="value">{line}</div>;
  return (
    <details class="value" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{line}</summary>
      {isOpen &&
        partsOf(value, language, write).map(([label, part], index) => (
          <Value key={index} name={label} value={part} notations={notations} />
        ))}
      {isOpen && count.all > count.shown && (
        <div class="value muted">and {(count.all - count.shown).toLocaleString('en')} more</div>
      )}
    </details>
  );
}

function countOf(value: Snapshot, language: string): { shown: number; all: number } {
  if (typeof value === 'object' && value && 'items' in value) return { shown: value.items.length, all: value.length };
  if (typeof value === 'object' && value && 'entries' in value) return { shown: value.entries.length, all: value.size };
  const { length } = fieldsOf(value, language);
  return { shown: length, all: length };
}

function partsOf(
  value: Snapshot,
  language: string,
  write: (key: Snapshot) => string,
): [string | undefined, Snapshot][] {
  if (typeof value !== 'object' || value === null) return [];
  if ('items' in value)
    return value.items.map((item, index) => [value.kind === 'set' ? undefined : String(index), item]);
  return 'entries' in value ? value.entries.map(([key, item]) => [write(key), item]) : fieldsOf(value, language);
}

function beginningOf(value: Snapshot, most: number): Snapshot {
  if (typeof value !== 'object' || value === null) return value;
  const inner = (part: Snapshot): Snapshot => beginningOf(part, Math.floor(most / 2));
  if ('items' in value) return { ...value, items: value.items.slice(0, most).map(inner) };
  if ('entries' in value)
    return { ...value, entries: value.entries.slice(0, most).map(([key, item]) => [inner(key), inner(item)]) };
  if (!('fields' in value)) return value;
  return {
    ...value,
    fields: Object.fromEntries(Object.entries(value.fields).map(([name, field]) => [name, inner(field)])),
  };
}
