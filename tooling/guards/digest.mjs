import { createHash } from 'node:crypto';

/** A short hash of a JSON value. The order of an object's keys does not count. */
export function digest(value) {
  const sorted = (_key, item) =>
    item?.constructor === Object ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  return createHash('sha256').update(JSON.stringify(value, sorted)).digest('hex').slice(0, 16);
}
