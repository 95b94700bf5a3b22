import { createHash } from 'node:crypto';
import { portableName } from '../download/item.js';
import { groupBy } from '../group-by.js';

/** Two ids never share a name, even where file names ignore letter case. */
export function fileNameOf(id: string): string {
  if (/^[a-z\d][a-z\d_-]{0,60}$/.test(id)) return id;
  return `${id.replace(/[^\w-]+/g, '_').slice(0, 60)}.${createHash('sha256').update(id).digest('hex').slice(0, 8)}`;
}

/** By id. A folder has the very id for its name wherever every system allows that. */
export function folderNamesOf(ids: readonly string[]): Map<string, string> {
  const alike = groupBy(ids, (id) => id.toLowerCase());
  const isPlain = (id: string): boolean =>
    /^[^./][^/]{0,60}$/.test(id) && portableName(id) === id && alike.get(id.toLowerCase())?.length === 1;
  return new Map(ids.map((id) => [id, isPlain(id) ? id : fileNameOf(id)]));
}
