// What happens in a made-up term on Canvas. All the people are made up.
export const STAGES = [1, 2, 3, 4];
export const DUE = { 1: '2020-01-17', 2: '2020-01-31', 3: '2020-02-14', 4: '2020-03-06' };
const LATE_HAND_INS = { 1: 9, 2: 7, 3: 7, 4: 7 };

/** `size` is a multiple of 16. A hand-in is of a student or a team, and is `good`, `broken` or `missing`. */
export function planTerm(size, random) {
  const students = Array.from({ length: size }, (_, index) => ({
    id: String(5001 + index),
    name: `Sample${index}, Made-up`,
    section: 'ABCDEFGH'[Math.floor((index * 8) / size)],
  }));
  const ids = students.map(({ id }) => id);
  const drawn = random.shuffle(ids);
  const [dropped, excused] = [drawn.slice(0, 5), { 1: drawn[5], 2: drawn[6], 3: drawn[7] }];
  // The same few are late again and again, in the first section and the last, so that their slip days run out.
  const habitual = [...ids.slice(0, 10), ...ids.slice(-10)];

  const handIns = {};
  for (const stage of STAGES) {
    const staying = ids.filter((id) => stage < 3 || !dropped.includes(id));
    // From stage 3 the pairs are other ones, and the first student works alone.
    const teamOf = (id) => (stage === 1 ? Number(id) : Math.floor((ids.indexOf(id) + (stage > 2 ? 1 : 0)) / 2));
    const teams = [...new Set(staying.map(teamOf))].map((team) => staying.filter((id) => teamOf(id) === team));
    const late = random
      .shuffle(teams.filter((members) => members.some((id) => habitual.includes(id))))
      .slice(0, LATE_HAND_INS[stage]);
    handIns[stage] = teams.map((members, index) => {
      const days = late.includes(members) ? 1 + random.int(5) : 0;
      const luck = days > 0 ? 99 : random.int(20);
      const quality = luck === 0 || members.includes(excused[stage]) ? 'missing' : luck < 3 ? 'broken' : 'good';
      return {
        members,
        team: `Team ${index + 1}`,
        quality: days > 0 ? 'good' : quality,
        days,
        design: random.int(11),
        style: random.int(11) / 2,
      };
    });
  }
  const appeal = handIns[1].find(({ quality, members }) => quality === 'broken' && !dropped.includes(members[0]));
  return { students, dropped, excused, handIns, appeal: { id: appeal.members[0], points: 12 } };
}
