// The few things that an arena keeps about itself.
import type { Database } from '../arena.js';

/** `erasure` is there, and differs, whenever code has been deleted of which copies may be left. */
type Name = 'origin' | 'erasure' | 'lti-key';

export function valueOf(db: Database, name: Name): string | undefined {
  return db.get<{ value: string }>('SELECT value FROM arena_values WHERE name = ?', name)?.value;
}

export function keepValue(db: Database, name: Name, value: string): void {
  db.run('INSERT OR REPLACE INTO arena_values VALUES (?, ?)', name, value);
}
