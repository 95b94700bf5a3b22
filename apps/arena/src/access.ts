// Who may see what. An administrator runs the site, and sees a team's code only as an instructor of its course.
import type { Who } from './route.js';

export const anyone = (): boolean => true;
export const signedIn = ({ user }: Who): boolean => user !== undefined;
export const admin = ({ user }: Who): boolean => user?.isAdmin === true;

export function roleIn({ arena, user }: Who, course: number): 'instructor' | 'student' | undefined {
  const sql = 'SELECT role FROM members WHERE course_id = ? AND user_id = ?';
  return user && arena.db.get<{ role: 'instructor' | 'student' }>(sql, course, user.id)?.role;
}

export function isOnTeam({ arena, user }: Who, team: number): boolean {
  return (
    user !== undefined &&
    arena.db.get('SELECT 1 FROM members WHERE team_id = ? AND user_id = ?', team, user.id) !== undefined
  );
}

/** Its code, its printing and its members: for the team and its instructors alone. */
export function seesInside(who: Who, team: number): boolean {
  const found = who.arena.db.get<{ course: number }>('SELECT course_id AS course FROM teams WHERE id = ?', team);
  return found !== undefined && (isOnTeam(who, team) || roleIn(who, found.course) === 'instructor');
}
