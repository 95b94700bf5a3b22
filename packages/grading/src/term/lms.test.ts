// Files as each LMS gives and takes them. All the people here are made up.
import { buffer } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { canvasRoster, COURSE, MadeUpTerm } from '../../test/made-up-term.js';
import { openZip, zipped } from '../download/zip.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('../../test/made-up-players.js')),
}));

async function unzip(bytes: Uint8Array): Promise<Record<string, Buffer>> {
  const { items } = await openZip(Buffer.from(bytes), 100, (problem) => new Error(problem));
  return Object.fromEntries(await Promise.all(items.map(async ({ name, read }) => [name, await read(1e6)])));
}

describe('Canvas', () => {
  const work = { 'parkada_4101_1_player.py': '4', 'quillben_4102_2_player.py': '3' };
  const cells = (term: MadeUpTerm, key?: string) =>
    term
      .lines(key)
      .slice(1)
      .map((line) => line.replace(/^.*,A,|^ +Points Possible,+/, ''));

  test.each([
    ['100.00', '100 100 75 0'],
    ['"1,000.00"', '1000 1000 750 0'],
    ['"7,5"', '7.5 7.5 5.63 0'],
    ['0.00', '20 20 15 0'],
  ])('an assignment out of %s gets %s', async (points, expected) => {
    const term = new MadeUpTerm();
    await term.grade({ stage: 1, work, roster: canvasRoster(undefined, points) });
    expect(cells(term).join(' ')).toBe(expected);
  });

  test.each(['Project 1', '5512', 'project  1'])(
    'a stage is tied to its assignment by %j, and EX stays',
    async (name) => {
      const term = new MadeUpTerm(COURSE.replace('1: { due', `1: { assignment: ${name}, due`));
      await term.grade({
        stage: 1,
        work,
        roster: canvasRoster('Project 1 (5512)', '10', { 4102: 'Excused', 4103: 'ex' }),
      });
      expect([term.lines()[0]?.endsWith('Project 1 (5512)'), cells(term)]).toEqual([true, ['10', '10', 'EX', 'EX']]);
    },
  );

  test('with no assignment tied, it says so, and writes no 0 for somebody who may be excused', async () => {
    const term = new MadeUpTerm();
    const run = await term.grade({ stage: 1, work, roster: canvasRoster('Project 1 (5512)', '10', { 4103: 'EX' }) });
    expect([cells(term), run.notices]).toEqual([
      ['20', '20', '15'],
      [expect.stringContaining('It has "Project 1 (5512)"')],
    ]);
  });

  test("the term's gradebook has a column for each stage, the newest EX, and no gap that would erase a grade", async () => {
    const term = new MadeUpTerm();
    await term.grade({ stage: 1, work, roster: canvasRoster() });
    const roster = canvasRoster('Demo stage 1 (5512),Demo stage 2 (5513)', '100,40', {
      4101: ',',
      4102: ',7',
      4103: 'EX,',
    });
    await term.grade({ stage: 2, work: { 'parkada_4101_3_player.py': '2' }, roster });
    term.report('2030-02-01T00:00:00Z');
    expect(cells(term, 'term-gradebook.csv')).toEqual(['100,40', '100,20', '75,7', 'EX,']);
  });

  test.each([
    ['team_7_4103_90001_player.py', true],
    ['team_7_4103_90001_player.py', false],
    ['team_2027_4103_90001_player.py', true],
    ['team_7_LATE_4103_90001_player.py', false],
  ])("%s is 4103's (with a roster: %s)", async (name, hasRoster) => {
    const run = await new MadeUpTerm().grade({
      stage: 1,
      work: { ...work, [name]: '2' },
      roster: hasRoster ? canvasRoster() : undefined,
    });
    expect(run.of('4103').score).toBe(10);
  });

  test("groups without teams hold the others' zeros back, and a group's feedback has nothing of one member's", async () => {
    const term = new MadeUpTerm();
    const run = await term.grade({
      stage: 2,
      work: { 'otters_4101_5_player.py': '4' },
      roster: canvasRoster('Demo stage 2 (1)'),
    });
    expect([cells(term), run.notices]).toEqual([['20', '20'], [expect.stringContaining('--teams')]]);
    await term.grade({
      stage: 2,
      teams: 'student,team\n4101.0,Otters\n4102,Otters\n',
      marks: ['student,Adjustment,comment\n4101,-3,A private word.\n'],
    });
    expect(cells(term)).toEqual(['20', '17', '20', '0']);
    const batch = await unzip(term.store.get('feedback.zip')!);
    expect(Object.keys(batch)).toEqual(['otters_4101_5_feedback.html']);
    expect(String(Object.values(batch))).toContain('Feedback for Otters');
    expect(String(Object.values(batch))).not.toMatch(/private|Park|"score":17|17 of/);
  });

  test("feedback makes sense under the name of the student's own file", async () => {
    const term = new MadeUpTerm();
    const zip = await buffer(zipped([{ name: 'player.py', content: '4' }]));
    const marks = ['student,Style (5),comment\n4102,4,a --> b\n'];
    await term.grade({
      stage: 1,
      work: { 'parkada_4101_1_work.zip': zip, 'quillben_4102_2_player.py': '3', 'hallkim_4103_text.html': 'x' },
      roster: canvasRoster(),
      marks,
    });
    const batch = await unzip(term.store.get('feedback.zip')!);
    expect(Object.keys(batch)).toEqual(['parkada_4101_1_feedback.zip', 'quillben_4102_2_feedback.html']);
    expect(Object.keys(await unzip(batch['parkada_4101_1_feedback.zip']!))).toEqual(['feedback.html']);
    expect(String(batch['quillben_4102_2_feedback.html']).split('-->')[0]).toMatch(
      /Rename it to feedback.html[^]*19 of 25 points[^]*ludus check --stage 1 --case 4[^]*Style: a - -> b/,
    );
  });

  test("a group's time may be given for any member", async () => {
    const sheets = {
      roster: canvasRoster(),
      teams: 'student,team\n4101,Otters\n4102,Otters\n',
      times: 'student,days late\n4102,2\n',
    };
    expect(
      (await new MadeUpTerm().grade({ stage: 2, work: { 'otters_LATE_4101_5_player.py': '4' }, ...sheets })).scores,
    ).toEqual([16, 16, 0]);
  });

  test.each([
    [0, 1, 2],
    [0, 2, 1],
    [2, 1, 0],
    [2, 0, 1],
  ])('on-time work, a late time and late work give one grade in the order %d, %d, %d', async (...order) => {
    const term = new MadeUpTerm(`${COURSE}attempts: best`);
    const runs = [
      { work },
      { times: 'student,days late\n4102,5\n' },
      { name: 'late', work: { 'quillben_LATE_4102_7_player.py': '4' } },
    ];
    for (const index of order) await term.grade({ stage: 1, roster: canvasRoster(), ...runs[index] });
    expect(term.report().scores[1]).toBe(15);
    term.course = COURSE;
    expect(term.report().scores[1]).toBe(10);
  });

  test("an export that is given for an earlier stage does not undo a later stage's EX", async () => {
    const term = new MadeUpTerm();
    const roster = (cells = {}) => canvasRoster('Demo stage 2 (2)', '20', cells);
    await term.grade({ stage: 2, work, roster: roster({ 4103: 'EX' }) });
    await term.grade({ stage: 1, work, roster: roster() });
    expect(term.report().students[2]?.stages[1]?.note).toBe('excused');
  });

  test('a download that is older than the last is flagged', async () => {
    const term = new MadeUpTerm();
    await term.grade({ stage: 1, name: 'new', work: { 'parkada_4101_9_player.py': '4' } });
    expect((await term.grade({ stage: 1, name: 'old', work })).of('4101').flags).toEqual([
      expect.stringContaining('take old back'),
    ]);
  });
});

describe('Moodle', () => {
  const HEADERS =
    'Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Last modified (submission)","Last modified (grade)","Feedback comments"';
  const row = (status: string, time = '-', number = 7731, name = 'Ada Park') =>
    `"Participant ${number}","${name}",${name[0]}@example.edu,"${status}",,100.00,"${time}",-,"'- clear names"\n`;
  const work = { 'Ada Park_7731_assignsubmission_file/player.py': '4' };

  test.each([
    ['Submitted for grading - 3 days 2 hours late', '-', 12, undefined],
    ['Submitted for grading - 5 mins 3 secs late - Graded -  - ', '-', 18, undefined],
    ['Submitted for grading - 2 days late', '-', 16, undefined],
    ['Submitted for grading – 2 days late', '-', 16, undefined],
    ['Submitted for grading - 2 days late', 'Saturday, 12 January 2030, 12:20 PM', 14, undefined],
    [
      'Submitted for grading - Extension granted until: Monday, 14 January 2030, 12:00 PM',
      'Sunday, 13 January 2030, 9:00 AM',
      20,
      'Moodle does not call it late',
    ],
    ['Draft (not submitted) - 1 day 2 hours late', '-', 16, 'draft'],
    ['Draft (not submitted) - Assignment is overdue by: 9 days', 'Friday, 11 January 2030, 9:00 AM', 18, 'draft'],
    ['Submitted for grading - 2 fortnights late', '-', 20, 'by how much is not known'],
  ])('%j at %j leaves %d', async (status, time, score, flag) => {
    const term = new MadeUpTerm();
    const { score: got, flags } = (await term.grade({ stage: 1, work, roster: `${HEADERS}\n${row(status, time)}` })).of(
      '7731',
    );
    expect([got, flags]).toEqual([score, flag ? [expect.stringContaining(flag)] : []]);
    expect(term.lines()[1]).toMatch(new RegExp(`,${score * 5},100.00,.*,'- clear names$`));
  });

  test('an extension that both Moodle and the course file have counts once', async () => {
    const roster = `${HEADERS}\n${row('Submitted for grading - 1 day late', 'Sunday, 13 January 2030, 12:00 PM')}`;
    expect(
      (await new MadeUpTerm(`${COURSE}extensions: { A@example.edu: 2 days }`).grade({ stage: 1, work, roster })).scores,
    ).toEqual([18]);
  });

  test('people are the same under the new numbers of each assignment, and no worksheet serves another', async () => {
    const term = new MadeUpTerm();
    await term.grade({
      stage: 1,
      work,
      roster: `${HEADERS}\n${row('Submitted for grading - 1 day late')}${row('No submission', '-', 7732, 'Ben Quill')}`,
    });
    const second = {
      'Ben Quill_8801_assignsubmission_file/player.py': '3',
      'Ada Park_8802_assignsubmission_file/player.py': '2',
    };
    const bare = await term.grade({ stage: 2, work: second });
    expect([bare.scores, term.lines()[0], bare.notices!.at(-1)]).toEqual([
      [10, 15],
      expect.stringMatching(/^id,name/),
      expect.stringContaining('worksheet of stage 2'),
    ]);
    await term.grade({
      stage: 2,
      roster: `${HEADERS}\n${row('Submitted for grading', '-', 8801, 'Ben Quill')}${row('Submitted for grading', '-', 8802)}`,
    });
    expect(
      term
        .lines()
        .slice(1)
        .map((line) =>
          line
            .split(',')
            .filter((_, column) => column % 4 === 0)
            .slice(0, 2)
            .join(),
        ),
    ).toEqual(['Participant 8801,75', 'Participant 8802,50']);
    expect(term.report().scores).toEqual([15, 28]);
    expect(term.lines('term-gradebook.csv').slice(1)).toEqual([
      'B@example.edu,,Ben Quill,0,75',
      'A@example.edu,,Ada Park,90,50',
    ]);
  });

  test.each([
    [
      'ID,"Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung,"Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)"',
      'Teilnehmer/in7731',
      'Zur Bewertung abgegeben - 1 Tag 2 Stunden später',
    ],
    [
      'Identificador,"Nombre completo","Dirección de correo",Estado,Calificación,"Calificación máxima","Última modificación (entrega)","Última modificación (calificación)"',
      'Participante7731',
      'Enviado para calificar - 1 día 2 horas después',
    ],
    [
      'Identifiant,"Nom complet","Adresse de courriel",Statut,Note,"Note maximale","Dernière modification (travail remis)","Dernière modification (note)"',
      'Participant 7731',
      'Remis pour évaluation - 1 jour 2 heures en retard',
    ],
  ])('a worksheet that starts %j goes back as it came, with its grade', async (headers, id, status) => {
    const term = new MadeUpTerm();
    await term.grade({ stage: 1, work, roster: `${headers}\n${id},Ada Park,a@example.edu,${status},,"100,00",x,-\n` });
    expect(term.lines()[1]).toBe(`${id},Ada Park,a@example.edu,${status},80,"100,00",x,-`);
  });

  test("a participant's number is not enough where the name is another", async () => {
    const roster = `${HEADERS}\n${row('Submitted for grading', '-', 7731, 'Ben Quill')}`;
    await expect(new MadeUpTerm().grade({ stage: 1, work, roster })).rejects.toThrow("Nobody's work");
  });

  test('a worksheet in another language is refused, and not taken for a plain list', async () => {
    const roster =
      'ID,Volledige naam,Status,Cijfer,Laatst gewijzigd (inzending),Laatst gewijzigd (cijfer)\nDeelnemer 7731,Ada Park,Ingestuurd,,-,-\n';
    await expect(new MadeUpTerm().grade({ stage: 1, work, roster })).rejects.toThrow('to English');
  });

  test.each([
    ['', '', 'would skip a number'],
    ['scale: { Pass: 75%, Fail: 0% }', 'Pass', undefined],
    ['scale: { Pass: 76%, Fail: 0% }', 'Fail', undefined],
  ])('a scale, under "%s", gets %j', async (setting, label, notice) => {
    const term = new MadeUpTerm(COURSE + setting);
    const roster = `${HEADERS.replace('"Maximum grade"', 'Scale')}\n${row('Submitted for grading').replace('100.00', '"Fail\nPass"')}`;
    const run = await term.grade({ stage: 1, work: { 'Ada Park_7731_assignsubmission_file/player.py': '3' }, roster });
    expect([term.lines()[1]?.split(',')[4], run.notices]).toEqual([
      label,
      notice ? [expect.stringContaining(notice)] : [],
    ]);
  });
});

describe('Brightspace', () => {
  const roster =
    'OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#N0123456,#wli,Li,Wei,#\n#N0123457,#wli2,Li,Wei,#\n#00417,#apark,Park-Roe,Ada,#\n';

  test.each([
    '30411-88120 - Ada Park-Roe- 12 January, 2030 105 AM - player.py',
    '30411-88120 - Ada Park-Roe - Jan 12, 2030 105 AM/player.py',
    '30411-88120 - 00417 - Ada Park-Roe- 11 January, 2030 2114/player.py',
    '30411-88120 - Ada Park-Roe - 12. Januar 2030 0105 - player.py',
  ])('%s is two days late', async (name) =>
    expect((await new MadeUpTerm().grade({ stage: 1, work: { [name]: '4' }, roster })).of('00417').score).toBe(16),
  );

  test('a student number tells namesakes apart, and without one neither gets a zero', async () => {
    const term = new MadeUpTerm();
    const ada = { '3-8 - Ada Park-Roe- 1 January, 2030 914 PM - player.py': '4' };
    await term.grade({ stage: 1, work: { ...ada, '1-8 - Wei Li- 1 January, 2030 914 PM - player.py': '3' }, roster });
    expect(term.lines().slice(1)).toEqual(['#00417,#apark,20,#']);
    expect(
      (
        await term.grade({
          stage: 2,
          work: { ...ada, '1-8 - N0123457 - Wei Li- 1 January, 2030 914 PM - player.py': '3' },
        })
      ).scores,
    ).toEqual([0, 15, 20]);
  });

  test("an excused student's old 0 is not written back", async () => {
    const term = new MadeUpTerm(`${COURSE}excused: { apark: 1 }`);
    const withZero =
      'OrgDefinedId,Username,Last Name,First Name,Demo stage 1 Points Grade,End-of-Line Indicator\n#00417,#apark,Park,Ada,0,#\n';
    await term.grade({ work: { apark: '4' }, roster: withZero });
    term.report();
    expect(term.lines('term-gradebook.csv')[1]).toBe('#00417,#apark,,20,20,#');
  });
});
