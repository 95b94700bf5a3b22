import { COURSE, type Rows, type Seed } from './row.js';

export const rows: Rows = {
  'POST /competitions/:competition/tournaments': ['instructor'],
  'GET /tournaments/:tournament': COURSE,
  'GET /tournaments/:tournament/game': COURSE,
  'GET /tournaments/:tournament/bracket': COURSE,
  'GET /tournaments/:tournament/presenter': ['instructor'],
  // Until the results are revealed.
  'GET /tournaments/:tournament/matches/:replay': ['instructor'],
  'POST /tournaments/:tournament/reveal': ['instructor'],
  'POST /tournaments/:tournament/cancel': ['instructor'],
};

export const seed: Seed = ({ db }, { course }) => {
  const competition = db.run(`INSERT INTO competitions (course_id, title, game) VALUES (?, 'Cup', 'quoridor')`, course);
  const sql = `INSERT INTO tournaments (competition_id, title, format, deals, starts_at) VALUES (?, 'Final day', 'royale', 1, 0)`;
  return { tournament: db.run(sql, competition.id).id, replay: 'none' };
};
