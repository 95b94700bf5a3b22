// All the people here are made up.
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import type { Author, ClassResults, Download, Layout } from '../grade/class.js';
import { enrol, gradebook, readRoster, writeSheet } from '../index.js';

const roster = (content: string | Uint8Array) => readRoster(path.join(folder({ 'r.csv': content }), 'r.csv'));
const PLAIN = 'id,name,email,section\n007,Zoë Park,zp@example.edu,A\n8,Wei Li,,B\n9,Wei Li,wl@example.edu,B\n';
const CANVAS =
  'Student,ID,SIS User ID,SIS Login ID,Section,Demo stage 2 (5120)\n,,,,,Manual Posting\n    Points Possible,,,,,20\n' +
  '"Park, Ada",4101,00417,apark,A,\n=1+1,4102,4101,sum,A,\n"Li, Wei",4103,00419,wli,B,7\n"Student, Test",9,,f00,A,\n';
const MOODLE =
  'Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\n' +
  'Participant 71,Ada Park,Otters,,100.00,-\nParticipant 72,Sam Roe,Otters,,100.00,-\nParticipant 73,Wei Li,,5,100.00,-\n';
const BRIGHTSPACE = 'OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#00417,#apark,Park,Ada,#\n';
const BLACKBOARD =
  'Last Name\tFirst Name\tUsername\tStudent ID\tDemo Stage 2 [Total Pts: 10 Score] |88\nPark\tAda\tapark\t00417\t\n';

describe('a roster', () => {
  test.each<[string, string | Uint8Array]>([
    ['semicolons', PLAIN.replaceAll(',', ';')],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
    ['Windows-1252', Buffer.from(PLAIN, 'latin1')],
    ['a BOM and CRLF', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
    ['a title and empty rows', `Class list, spring\n\n${PLAIN.replaceAll('\n', '\n,,,\n')}`],
    ['a pasted fence', `\`\`\`csv\n${PLAIN}\`\`\`\n`],
    ['other headers', PLAIN.replace('id,name,email', 'Student ID, FULL NAME ,E-mail')],
    ['ids kept as text', PLAIN.replace('007', '="007"')],
  ])('reads the same with %s', (_, content) => {
    expect(roster(content).students).toEqual([
      { id: '007', name: 'Zoë Park', section: 'A', aliases: ['zp@example.edu'] },
      { id: '8', name: 'Wei Li', section: 'B', aliases: [] },
      { id: '9', name: 'Wei Li', section: 'B', aliases: ['wl@example.edu'] },
    ]);
  });

  test.each([
    ['', /is empty/],
    ['PK\x03\x04', /save it as CSV/],
    ['7,Ada\n', /no row of headers/],
    ['id,name\n', /row 1: there are no students/],
    ['id,name\n\n7,Park, Ada\n', /row 3: it has 3 cells under 2 headers/],
    ['id,name\n7,Ada\n8,"Sam\n', /row 3: a quotation mark/],
    ['id,name\n7,Ada\n7,Sam\n', /row 3: Sam \(7\) cannot be told from Ada \(7\) in row 2/],
    ['name\nWei Li\nWei Li\n', /row 3: Wei Li cannot be told/],
    ['id,name\n,Ada\n', /row 2: "Ada" has no id/],
    ['id,name\n1.2E+11,Ada\n', /rounded the id/],
  ])('refuses %j', (content, message) => expect(() => roster(content)).toThrow(message));
});

describe('enrolment', () => {
  const download = (layout: Layout, ...teams: Author[][]): Download => ({
    layout,
    unmatched: [],
    submissions: teams.map((authors, index) => {
      return { label: `s${index}`, authors, folder: '', markedLate: false, tidied: [], feedbackName: '' };
    }),
  });
  const match = (content: string, layout: Layout, ...teams: Author[][]) => {
    const { work, unmatched } = enrol(download(layout, ...teams), roster(content));
    const labels = Object.fromEntries([...work].map(([id, { label }]) => [id, label]));
    return { labels, reasons: unmatched.map(({ reason }) => reason) };
  };

  test("goes by Canvas's id, and not by a namesake's name", () => {
    expect(match(CANVAS, 'canvas', [{ id: '4101', name: 'parkada' }], [{ id: '5000', name: 'liwei' }])).toEqual({
      labels: { 4101: 's0' },
      reasons: ['liwei (5000) is not on the roster. Did you mean Li, Wei (4103)?'],
    });
  });

  test("does not take an LMS's own number for a student number", () => {
    expect(match(PLAIN, 'moodle', [{ id: '8', name: 'Zoe Park' }]).labels).toEqual({ '007': 's0' });
  });

  test('never guesses between two of one name', () => {
    const { labels, reasons } = match(PLAIN, 'brightspace', [{ id: '301', name: 'Wei Li' }]);
    expect([labels, reasons]).toEqual([{}, [expect.stringContaining('could be Wei Li (8) or Wei Li (9)')]]);
    const twins = ['301', '302'].map((id) => [{ id, name: 'Ada Park' }]);
    expect(match(BRIGHTSPACE, 'brightspace', ...twins)).toMatchObject({ labels: {}, reasons: { length: 2 } });
  });

  test('credits every member of a team', () => {
    const team = [
      { id: '007', name: 'Z' },
      { id: 'x', name: 'Wei Li', email: 'WL@example.edu' },
    ];
    expect(match(PLAIN, 'gradescope', team).labels).toEqual({ '007': 's0', 9: 's0' });
    expect(match(MOODLE, 'moodle', [{ id: '73', name: 'Otters' }]).labels).toEqual({ 71: 's0', 72: 's0' });
  });

  test("takes the latest of one author's submissions", () => {
    const { submissions, ...rest } = download('gradescope', [{ id: 'a', name: 'A' }], [{ id: 'a', name: 'A' }]);
    const dated = submissions.map((one, index) => ({ ...one, submittedAt: `2027-03-0${index + 1}` }));
    expect(enrol({ ...rest, submissions: dated }).work.get('a')?.label).toBe('s1');
  });

  test('takes the authors for the class if there is no roster', () => {
    const { students, work } = enrol(download('folder', [{ id: '07', name: 'A' }], [{ id: '7', name: 'A' }]));
    expect(students.map(({ id }) => work.get(id)?.label)).toEqual(['s0', 's1']);
  });
});

describe('the gradebook', () => {
  /** The first student has 18 of 20, the second sent nothing, and the third was not graded. */
  function lines(content: string): string[] {
    const read = roster(content);
    const students = read.students.map((student, index) => {
      const score = [18, 0][index] ?? null;
      return { ...student, score, maxScore: 20, late: index === 0, stages: [{ stage: 2, score }] };
    });
    const results = { game: { title: 'Demo' }, layout: 'folder', stages: [{ stage: 2, maxScore: 20 }], students };
    return new TextDecoder()
      .decode(gradebook(results as unknown as ClassResults, read))
      .trimEnd()
      .split('\r\n');
  }

  test('has a plain form', () => {
    expect(lines(PLAIN)).toEqual([
      'id,name,section,stage 2,score,max,late',
      '007,Zoë Park,A,18,18,20,yes',
      '8,Wei Li,B,0,0,20,no',
      '9,Wei Li,B,,,20,no',
    ]);
  });

  test('for Canvas leaves out those who were not graded', () => {
    expect(lines(CANVAS)).toEqual([
      'Student,ID,SIS User ID,SIS Login ID,Section,Demo stage 2 (5120)',
      '    Points Possible,,,,,20',
      '"Park, Ada",4101,00417,apark,A,18',
      "'=1+1,4102,4101,sum,A,0",
    ]);
  });

  test("for Moodle fills in the worksheet, out of the worksheet's maximum", () => {
    expect(lines(MOODLE).slice(1)).toEqual([
      'Participant 71,Ada Park,Otters,90,100.00,-',
      'Participant 72,Sam Roe,Otters,0,100.00,-',
      'Participant 73,Wei Li,,,100.00,-',
    ]);
  });

  test('has the forms of Brightspace and Blackboard', () => {
    expect(lines(BRIGHTSPACE)).toEqual([
      'OrgDefinedId,Username,Demo stage 2 Points Grade,End-of-Line Indicator',
      '#00417,#apark,18,#',
    ]);
    const withPoints = BRIGHTSPACE.replace('End-of', 'Demo stage 2 Points Grade <Numeric MaxPoints:10>,End-of').replace(
      ',#\n',
      ',,#\n',
    );
    expect(lines(withPoints)[1]).toBe('#00417,#apark,9,#');
    expect(lines(BLACKBOARD)).toEqual([
      'Last Name,First Name,Username,Student ID,Demo Stage 2 [Total Pts: 10 Score] |88',
      'Park,Ada,apark,00417,9',
    ]);
  });

  test('defuses text, but not numbers', () => {
    expect(writeSheet([['@a', '-1+1', -1, 'a;=1']])).toBe(`'@a,'-1+1,-1,"a;=1"\r\n`);
  });
});

test.each(['', 'n/a'])('a Moodle worksheet is refused if one row has %j as its maximum grade', (cell) => {
  expect(() => roster(MOODLE.replace('5,100.00', `5,${cell}`))).toThrow(/row 4: the maximum grade should be a number/);
});
