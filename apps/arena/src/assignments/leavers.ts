// Students who have deleted their accounts. What they handed in for a grade stays until their course is closed.
import { studentsOf, type StudentRow } from '../people/students.js';
import { termOf, type Assignments } from './course.js';
import { standingsOf } from './settle.js';

const KEPT = "This grade stands as it was before a teammate's work was erased.";

export function eraseLeavers(assignments: Assignments): void {
  const { arena, course } = assignments;
  const leavers = studentsOf(arena, course.id).filter(({ to_erase: toErase }) => toErase);
  for (const { row, stages } of leavers.length > 0 ? standingsOf(assignments, leavers) : []) {
    const hasWork = [...stages.values()].some(({ works, grade }) => works.length > 0 || grade.result);
    if (course.closed || !hasWork) arena.db.transaction(() => erase(assignments, row));
  }
}

function erase(assignments: Assignments, leaver: StudentRow): void {
  const { arena, record } = assignments;
  const before = standingsOf(assignments).filter(({ row }) => row.id !== leaver.id);
  record.erase(termOf(assignments), leaver.record_id);
  arena.db.run('DELETE FROM students WHERE id = ?', leaver.id);
  const after = new Map(standingsOf(assignments).map(({ row, stages }) => [row.id, stages]));
  for (const { row, student, stages } of before)
    for (const [stage, { grade, note, team }] of stages) {
      const wasTeammate = team.some(({ id }) => id === leaver.record_id);
      if (
        wasTeammate &&
        note === undefined &&
        grade.score !== null &&
        after.get(row.id)?.get(stage)?.grade.score !== grade.score
      )
        record.adjust(stage, student, { override: grade.score, reason: KEPT }, 'Ludus');
    }
}
