// The grades that the plan should give, worked out from the course's rules with nothing of Ludus's.
import { STAGES } from './plan.mjs';

const SLIP_DAYS = 3;

/** By id: each stage's points or EX, what each is out of, and the total. */
export function expectedSheet({ students, dropped, excused, handIns, appeal }) {
  const sectionOf = Object.fromEntries(students.map(({ id, section }) => [id, section]));
  const sheet = new Map();
  for (const { id } of students.filter((student) => !dropped.includes(student.id))) {
    let slip = SLIP_DAYS;
    const stages = STAGES.map((stage) => {
      const { members, quality, days, design, style } = handIns[stage].find((handIn) => handIn.members.includes(id));
      const most = stage === 4 ? 40 : 25;
      if (excused[stage] === id) return { points: 'EX', most: 0 };
      if (quality === 'missing') return { points: 0, most };
      // Section H has a day more, and so has any team with a member in it.
      const late = Math.max(0, days - (members.some((member) => sectionOf[member] === 'H') ? 1 : 0));
      const spent = Math.min(late, slip);
      slip -= spent;
      const earned = (quality === 'good' ? 25 : 0) * (1 - (late - spent) / 10);
      const points = stage === 1 && id === appeal.id ? appeal.points : earned + (stage === 4 ? design + style : 0);
      return { points, most };
    });
    const sum = (key) => stages.reduce((total, stage) => total + (stage[key] === 'EX' ? 0 : stage[key]), 0);
    sheet.set(id, { stages, total: sum('points'), most: sum('most'), slip });
  }
  return sheet;
}
