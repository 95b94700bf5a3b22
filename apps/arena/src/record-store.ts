// A course's record, kept in the database under the keys that its folder would have.
import { buffer } from 'node:stream/consumers';
import type { Store } from '@ludus/grading';
import type { Database } from './arena.js';

export function recordStore(db: Database, course: number): Store {
  const put: Store['put'] = (key, content) => {
    const sql = 'INSERT INTO record_entries VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET content = excluded.content';
    db.run(sql, course, key, Buffer.from(content));
  };
  return {
    put,
    nameOf: (key) => (key === '' ? "The course's record" : `${key} in the course's record`),
    get: (key) =>
      db.get<{ content: Uint8Array }>('SELECT content FROM record_entries WHERE course_id = ? AND key = ?', course, key)
        ?.content,
    putStream: async (key, chunks) => put(key, await buffer(chunks)),
    list(prefix) {
      const sql = 'SELECT key FROM record_entries WHERE course_id = ? AND key >= ? AND key < ? ORDER BY key';
      return db.all<{ key: string }>(sql, course, prefix, `${prefix}\u{10ffff}`).map(({ key }) => key);
    },
    delete: (key) => void db.run('DELETE FROM record_entries WHERE course_id = ? AND key = ?', course, key),
  };
}
