import { COURSE_HOME } from './schema-3.js';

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
    name TEXT NOT NULL,
    team_size INTEGER NOT NULL DEFAULT 2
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
  CREATE TABLE links (
    token_hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('administrator', 'class', 'student', 'instructor', 'team', 'password')),
    course_id INTEGER REFERENCES courses ON DELETE CASCADE,
    team_id INTEGER REFERENCES teams ON DELETE CASCADE,
    user_id INTEGER REFERENCES users ON DELETE CASCADE,
    issuer_id INTEGER REFERENCES users ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
  );
  CREATE INDEX links_by_user ON links (user_id);
  CREATE INDEX links_by_expiry ON links (expires_at);

  CREATE TABLE competitions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    title TEXT NOT NULL,
    game TEXT NOT NULL,
    settings TEXT NOT NULL DEFAULT '',
    audience TEXT NOT NULL DEFAULT 'course' CHECK (audience IN ('course', 'invited', 'anyone')),
    opens_at INTEGER,
    closes_at INTEGER,
    match_count INTEGER NOT NULL DEFAULT 0,
    rated_count INTEGER NOT NULL DEFAULT 0 -- match_count when the ratings were made, or -1 to have them made again
  );
  CREATE TABLE invited_institutions (
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    institution_id INTEGER NOT NULL REFERENCES institutions ON DELETE CASCADE,
    PRIMARY KEY (competition_id, institution_id)
  );
  -- A team's, or a reference bot's. A bot has one version, with no files.
  CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    team_id INTEGER REFERENCES teams ON DELETE CASCADE,
    bot TEXT,
    appears INTEGER NOT NULL DEFAULT 0,
    active_version INTEGER REFERENCES versions ON DELETE SET NULL,
    pinned INTEGER NOT NULL DEFAULT 0, -- the team chose the version, so a newer one does not replace it
    UNIQUE (competition_id, team_id)
  );
  CREATE INDEX entries_by_team ON entries (team_id);
  CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    number INTEGER NOT NULL,
    uploaded_at INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'checking', 'checked', 'not-checked')),
    attempts INTEGER NOT NULL DEFAULT 0,
    playable INTEGER NOT NULL DEFAULT 0,
    stages_passed INTEGER NOT NULL DEFAULT 0,
    summary TEXT NOT NULL DEFAULT '',
    rating REAL,
    margin REAL,
    games INTEGER NOT NULL DEFAULT 0,
    rated_games INTEGER NOT NULL DEFAULT 0,
    points REAL NOT NULL DEFAULT 0,
    UNIQUE (entry_id, number)
  );
  CREATE INDEX versions_by_status ON versions (status);
  CREATE TABLE version_files (
    version_id INTEGER NOT NULL REFERENCES versions ON DELETE CASCADE,
    name TEXT NOT NULL,
    content BLOB NOT NULL
  );
  CREATE INDEX files_by_version ON version_files (version_id);
  CREATE TABLE checks (version_id INTEGER PRIMARY KEY REFERENCES versions ON DELETE CASCADE, report TEXT NOT NULL);
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    first INTEGER NOT NULL REFERENCES versions ON DELETE CASCADE,
    second INTEGER NOT NULL REFERENCES versions ON DELETE CASCADE,
    seed TEXT NOT NULL,
    points REAL NOT NULL, -- of the first seat: 1, 0.5 or 0
    played_at INTEGER NOT NULL,
    replay BLOB NOT NULL, -- gzipped
    UNIQUE (first, second, seed)
  );
  CREATE INDEX matches_by_competition ON matches (competition_id, id);
  CREATE INDEX matches_by_first ON matches (first, id);
  CREATE INDEX matches_by_second ON matches (second, id);
  -- The sum of the matches between two versions, with a < b. The points are a's.
  CREATE TABLE pairs (
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    a INTEGER NOT NULL REFERENCES versions ON DELETE CASCADE,
    b INTEGER NOT NULL REFERENCES versions ON DELETE CASCADE,
    games INTEGER NOT NULL,
    points REAL NOT NULL,
    PRIMARY KEY (a, b)
  );
  CREATE INDEX pairs_by_competition ON pairs (competition_id);
  CREATE INDEX pairs_by_b ON pairs (b);
  CREATE TABLE rating_history (
    version_id INTEGER NOT NULL REFERENCES versions ON DELETE CASCADE,
    at INTEGER NOT NULL,
    rating REAL NOT NULL,
    margin REAL NOT NULL,
    PRIMARY KEY (version_id, at)
  );

  CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    title TEXT NOT NULL,
    format TEXT NOT NULL,
    deals INTEGER NOT NULL,
    starts_at INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'scheduled' CHECK (status IN ('scheduled', 'playing', 'over', 'failed')),
    problem TEXT,
    bookmark TEXT,
    revealed INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE tournament_files (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    name TEXT NOT NULL,
    team_id INTEGER REFERENCES teams ON DELETE CASCADE, -- whose code it is
    content BLOB NOT NULL,
    PRIMARY KEY (tournament_id, name)
  );
  `,
  `
  -- The course's folder, but for its course file, which is the competition's settings.
  ALTER TABLE competitions ADD COLUMN folder_hash TEXT;
  CREATE TABLE course_files (
    competition_id INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    name TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (competition_id, name)
  );
  -- Code of courses' own stages that may run inside the server. No page adds to this.
  CREATE TABLE trusted_stages (hash TEXT PRIMARY KEY);
  `,
  COURSE_HOME,
];
