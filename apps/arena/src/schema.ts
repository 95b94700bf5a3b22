/** Each is run once, in order, and the database records how many it has had. A released one never changes. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE institutions (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);
  CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    login TEXT NOT NULL UNIQUE COLLATE NOCASE,
    name TEXT NOT NULL,
    password_hash TEXT,
    is_admin INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('browser', 'command')),
    expires_at INTEGER NOT NULL
  );

  CREATE TABLE courses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    institution_id INTEGER NOT NULL REFERENCES institutions,
    name TEXT NOT NULL
  );
  CREATE TABLE members (
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('instructor', 'student')),
    team_id INTEGER REFERENCES teams ON DELETE SET NULL,
    PRIMARY KEY (course_id, user_id)
  );
  CREATE INDEX members_by_user ON members (user_id);
  CREATE INDEX members_by_team ON members (team_id);
  CREATE TABLE teams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    name TEXT NOT NULL,
    pseudonym TEXT NOT NULL UNIQUE
  );
  `,
];
