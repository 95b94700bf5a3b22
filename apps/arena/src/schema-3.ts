// The third migration: assignments, grades, campus sign-in and LMS connections. Once released, it never changes.

/** Any change to these rows may change a grade. `course` gives the course of the row, which is NEW or OLD. */
function restamping(table: string, course: string, events = ['INSERT', 'UPDATE', 'DELETE'], when = 'true'): string {
  const triggers = events.map((event) => {
    const row = (sql: string): string => sql.replaceAll('ROW', event === 'DELETE' ? 'OLD' : 'NEW');
    return `CREATE TRIGGER ${table}_${event.split(' ')[0]?.toLowerCase()}_stamp AFTER ${event} ON ${table} WHEN ${row(when)}
      BEGIN UPDATE assignments SET stamp = hex(randomblob(8)) WHERE course_id = ${row(course)}; END;`;
  });
  return triggers.join('\n');
}

/** Copies of the code in these rows may lie elsewhere, and have to go too. */
function erasing(table: string, when = 'true'): string {
  return `CREATE TRIGGER ${table}_erased AFTER DELETE ON ${table} WHEN ${when}
    BEGIN INSERT INTO arena_values VALUES ('erasure', hex(randomblob(8))) ON CONFLICT DO UPDATE SET value = excluded.value; END;`;
}

const OF_STUDENT = '(SELECT course_id FROM students WHERE id = ROW.student_id)';

export const COURSE_HOME = `
  CREATE TABLE arena_values (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  ALTER TABLE users ADD COLUMN email TEXT; -- as a campus or an LMS gave it: to be shown, and never to find an account by
  ALTER TABLE courses ADD COLUMN timezone TEXT NOT NULL DEFAULT 'UTC';
  ALTER TABLE courses ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE competitions ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE new_members (
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('instructor', 'assistant', 'student')),
    team_id INTEGER REFERENCES teams ON DELETE SET NULL,
    sections TEXT NOT NULL DEFAULT '[]', -- an assistant's, as JSON; with none, the whole class is theirs
    PRIMARY KEY (course_id, user_id)
  );
  INSERT INTO new_members (course_id, user_id, role, team_id) SELECT course_id, user_id, role, team_id FROM members;
  DROP TABLE members;
  ALTER TABLE new_members RENAME TO members;
  CREATE INDEX members_by_user ON members (user_id);
  CREATE INDEX members_by_team ON members (team_id);

  CREATE TABLE new_links (
    token_hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('administrator', 'class', 'student', 'assistant', 'instructor', 'team', 'password')),
    course_id INTEGER REFERENCES courses ON DELETE CASCADE,
    team_id INTEGER REFERENCES teams ON DELETE CASCADE,
    user_id INTEGER REFERENCES users ON DELETE CASCADE,
    issuer_id INTEGER REFERENCES users ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
  );
  INSERT INTO new_links SELECT * FROM links;
  DROP TABLE links;
  ALTER TABLE new_links RENAME TO links;
  CREATE INDEX links_by_user ON links (user_id);
  CREATE INDEX links_by_expiry ON links (expires_at);

  -- As it was at the draw, so that results stand when a team is deleted.
  CREATE TABLE tournament_teams (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    team INTEGER NOT NULL,
    institution_id INTEGER NOT NULL REFERENCES institutions,
    PRIMARY KEY (tournament_id, team)
  );
  INSERT INTO tournament_teams SELECT DISTINCT tournament_id, team_id, institution_id
    FROM tournament_files JOIN teams ON teams.id = team_id JOIN courses ON courses.id = teams.course_id;

  -- Everybody who has been a student of a course. Their grades outlast their place in it, and their account.
  CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    user_id INTEGER REFERENCES users ON DELETE SET NULL,
    record_id TEXT NOT NULL COLLATE NOCASE,
    name TEXT NOT NULL,
    login TEXT,
    section TEXT,
    dropped INTEGER NOT NULL DEFAULT 0,
    to_erase INTEGER NOT NULL DEFAULT 0,
    UNIQUE (course_id, record_id),
    UNIQUE (user_id, course_id)
  );
  -- A row with a stage settles that stage. The others count for a stage if they came before it was due or released.
  CREATE TABLE team_changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    team TEXT,
    at INTEGER NOT NULL,
    stage INTEGER
  );
  CREATE INDEX team_changes_by_student ON team_changes (student_id);

  CREATE TABLE assignments (
    course_id INTEGER PRIMARY KEY REFERENCES courses ON DELETE CASCADE,
    game TEXT NOT NULL,
    settings TEXT NOT NULL,
    folder_hash TEXT,
    languages TEXT NOT NULL, -- JSON
    secret TEXT NOT NULL,
    stamp TEXT NOT NULL DEFAULT '', -- differs whenever a grade may have changed
    settled TEXT, -- the stamp for which the grades were last worked out
    settle_at INTEGER -- when the passing of a due date will change one
  );
  -- Settings or a regrade, waiting for an instructor to see what they would change.
  CREATE TABLE proposals (
    course_id INTEGER PRIMARY KEY REFERENCES assignments ON DELETE CASCADE,
    title TEXT NOT NULL,
    settings TEXT NOT NULL,
    folder_hash TEXT,
    regrade TEXT -- JSON
  );
  CREATE TABLE assignment_files (
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    folder_hash TEXT NOT NULL,
    name TEXT NOT NULL,
    content BLOB NOT NULL,
    UNIQUE (course_id, folder_hash, name)
  );
  -- The term's record, by the keys that its folder would have.
  CREATE TABLE record_entries (
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    key TEXT NOT NULL,
    content BLOB NOT NULL,
    UNIQUE (course_id, key)
  );
  CREATE TABLE hand_ins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    arrived_at INTEGER NOT NULL,
    work TEXT NOT NULL,
    -- The rest is about its practice check.
    status TEXT NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'checking', 'checked', 'not-checked')),
    attempts INTEGER NOT NULL DEFAULT 0,
    passed INTEGER,
    summary TEXT,
    failure_code TEXT,
    failure TEXT
  );
  CREATE INDEX hand_ins_by_student ON hand_ins (student_id, stage);
  CREATE INDEX hand_ins_by_status ON hand_ins (status);
  CREATE TABLE practice_checks (hand_in_id INTEGER PRIMARY KEY REFERENCES hand_ins ON DELETE CASCADE, report TEXT NOT NULL);
  -- Graded checks that have been begun and not finished.
  CREATE TABLE check_attempts (
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    key TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    retry_at INTEGER NOT NULL,
    problem TEXT,
    PRIMARY KEY (course_id, key)
  );
  CREATE TABLE drafts (
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    language TEXT NOT NULL,
    revision INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    work TEXT NOT NULL,
    UNIQUE (user_id, course_id, language)
  );
  CREATE TABLE extensions (
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    due TEXT NOT NULL, -- on the course's clock
    given_by TEXT NOT NULL,
    PRIMARY KEY (student_id, stage)
  );
  CREATE TABLE releases (
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    at INTEGER NOT NULL,
    released_by TEXT NOT NULL,
    PRIMARY KEY (course_id, stage)
  );
  -- Those that students may see. They are derived from the record, and no grade is derived from them.
  CREATE TABLE released_grades (
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    score REAL, -- null if excused
    max_score REAL NOT NULL,
    submitted_at TEXT,
    PRIMARY KEY (student_id, stage)
  );
  CREATE TABLE regrade_requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    asked_at INTEGER NOT NULL,
    question TEXT NOT NULL,
    answer TEXT,
    answered_by TEXT
  );
  CREATE INDEX requests_by_student ON regrade_requests (student_id);

  -- A sign-in, a launch or an invitation that is under way.
  CREATE TABLE tickets (token_hash TEXT PRIMARY KEY, kind TEXT NOT NULL, content TEXT NOT NULL, expires_at INTEGER NOT NULL);
  CREATE INDEX tickets_by_expiry ON tickets (expires_at);
  CREATE TABLE campuses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    institution_id INTEGER NOT NULL UNIQUE REFERENCES institutions ON DELETE CASCADE,
    issuer TEXT NOT NULL,
    client_id TEXT NOT NULL,
    client_secret TEXT NOT NULL,
    domains TEXT NOT NULL -- JSON
  );
  CREATE TABLE platforms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    institution_id INTEGER NOT NULL REFERENCES institutions ON DELETE CASCADE,
    name TEXT NOT NULL,
    issuer TEXT NOT NULL,
    client_id TEXT NOT NULL,
    auth_url TEXT NOT NULL,
    token_url TEXT NOT NULL,
    keys_url TEXT NOT NULL,
    audience TEXT,
    UNIQUE (issuer, client_id)
  );
  CREATE TABLE deployments (
    platform_id INTEGER NOT NULL REFERENCES platforms ON DELETE CASCADE,
    deployment TEXT NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (platform_id, deployment)
  );
  -- Who somebody is to a campus or to an LMS. Only the one that gave a subject can sign in with it.
  CREATE TABLE identities (
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    campus_id INTEGER REFERENCES campuses ON DELETE CASCADE,
    platform_id INTEGER REFERENCES platforms ON DELETE CASCADE,
    subject TEXT NOT NULL,
    used INTEGER NOT NULL DEFAULT 0,
    UNIQUE (campus_id, subject),
    UNIQUE (platform_id, subject)
  );
  CREATE INDEX identities_by_user ON identities (user_id);
  CREATE TABLE lms_courses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    platform_id INTEGER NOT NULL REFERENCES platforms ON DELETE CASCADE,
    deployment TEXT NOT NULL,
    context TEXT NOT NULL,
    course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
    title TEXT NOT NULL,
    members_url TEXT,
    items_url TEXT,
    scopes TEXT NOT NULL DEFAULT '[]', -- JSON
    UNIQUE (platform_id, deployment, context)
  );
  CREATE TABLE lms_students (
    lms_course_id INTEGER NOT NULL REFERENCES lms_courses ON DELETE CASCADE,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    subject TEXT NOT NULL,
    PRIMARY KEY (lms_course_id, student_id)
  );
  CREATE INDEX lms_students_by_student ON lms_students (student_id);
  CREATE TABLE line_items (
    lms_course_id INTEGER NOT NULL REFERENCES lms_courses ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    url TEXT NOT NULL,
    is_linked INTEGER NOT NULL, -- it belongs to an assignment, and is not just a column
    PRIMARY KEY (lms_course_id, stage)
  );
  -- What the LMS should hold, and whether it does. A null score erases the one that it was sent before.
  CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lms_course_id INTEGER NOT NULL,
    student_id INTEGER NOT NULL,
    stage INTEGER NOT NULL,
    score REAL,
    max_score REAL NOT NULL,
    submitted_at TEXT,
    revision INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'arrived', 'refused')),
    attempts INTEGER NOT NULL DEFAULT 0,
    retry_at INTEGER NOT NULL DEFAULT 0,
    stamped_at INTEGER, -- the last timestamp that it was sent with
    problem TEXT,
    UNIQUE (student_id, stage, lms_course_id),
    FOREIGN KEY (lms_course_id, student_id) REFERENCES lms_students ON DELETE CASCADE
  );
  CREATE INDEX deliveries_by_state ON deliveries (state, retry_at);

  ${restamping('assignments', 'ROW.course_id', ['UPDATE OF settings, folder_hash'])}
  ${restamping('courses', 'ROW.id', ['UPDATE OF closed'])}
  ${['students', 'proposals', 'releases'].map((table) => restamping(table, 'ROW.course_id')).join('\n')}
  ${['team_changes', 'extensions', 'lms_students'].map((table) => restamping(table, OF_STUDENT)).join('\n')}
  ${restamping('check_attempts', 'ROW.course_id', ['UPDATE OF problem', 'DELETE'], 'ROW.problem IS NOT NULL')}
  ${restamping('record_entries', 'ROW.course_id', undefined, `ROW.key = 'record/record.json' OR ROW.key GLOB 'record/marking/*' OR ROW.key GLOB 'graded/*'`)}
  ${['users', 'version_files', 'tournaments', 'drafts', 'students'].map((table) => erasing(table)).join('\n')}
  ${erasing('tournament_files', 'OLD.team_id IS NOT NULL')}
`;
