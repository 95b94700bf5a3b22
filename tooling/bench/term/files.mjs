// The files that Canvas and the instructor make of the plan.
import { readFileSync } from 'node:fs';
import { DUE, STAGES } from './plan.mjs';

const EXAMPLE = Object.fromEntries(
  ['player.ts', 'board.ts', 'table.ts'].map((name) => [
    name,
    readFileSync(new URL(`../../../examples/quoridor/typescript/${name}`, import.meta.url), 'utf8'),
  ]),
);
const csv = (rows) => rows.map((row) => row.map((cell) => (/,/.test(cell) ? `"${cell}"` : cell)).join()).join('\r\n');

export function courseFile({ excused }) {
  const extra = {
    1: 'cases: 2',
    2: 'cases: 1',
    3: 'cases: 1',
    4: 'cases: 1, opponent: random, rubric: { Design: 10, Style: 5 }',
  };
  return `game: quoridor
timezone: America/New_York
stages:
${STAGES.map((stage) => `  ${stage}: { due: ${DUE[stage]}, assignment: Project ${stage}, ${extra[stage]} }`).join('\n')}
late: { perDay: 10%, slipDays: 3 }
sections: { H: 1 day }
excused: { ${excused[1]}: 1 }
marking: { markers: [ta1, ta2] }
`;
}

/** As it is exported after a stage. Every assignment is out of 100. */
export function roster({ students, dropped, excused }, stage) {
  return csv([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', ...STAGES.map((one) => `Project ${one} (88${one})`)],
    ['    Points Possible', '', '', '', '', ...STAGES.map(() => '100.00')],
    ...students
      .filter(({ id }) => stage < 3 || !dropped.includes(id))
      .map(({ id, name, section }) => [
        name,
        id,
        `00${id}`,
        `u${id}`,
        section,
        '',
        stage > 1 && id === excused[2] ? 'EX' : '',
        '',
        '',
      ]),
  ]);
}

export const teams = (handIns) =>
  csv([['student', 'team'], ...handIns.flatMap(({ members, team }) => members.map((id) => [id, team]))]);

export function times(handIns, stage) {
  const dayOf = (days) => new Date(Date.parse(DUE[stage]) + days * 86_400_000).toISOString().slice(0, 10);
  return csv([['student', 'submitted'], ...handIns.map(({ members, days }) => [members[0], `${dayOf(days)} 09:30`])]);
}

/** No two hand-ins have the same code, so each is checked apart. */
export function download({ students }, handIns, stage, folder) {
  const files = handIns
    .filter(({ quality }) => quality !== 'missing')
    .flatMap(({ members: [id], team, quality, days }) => {
      const name = (stage === 1 ? students.find((student) => student.id === id).name : team)
        .toLowerCase()
        .replace(/\W/g, '');
      const own = `\nexport const handIn = '${stage} ${id}';\n`;
      const work =
        quality === 'good'
          ? { ...EXAMPLE, 'player.ts': EXAMPLE['player.ts'] + own }
          : { 'player.ts': `throw new Error('Not written.');${own}` };
      return Object.entries(work).map(([file, text], index) => [
        `${folder}/${name}${days > 0 ? '_LATE' : ''}_${id}_${stage}${id}${index}_${file}`,
        text,
      ]);
    });
  return Object.fromEntries(files);
}
