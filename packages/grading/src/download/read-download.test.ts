import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeDownload } from '../../../../tooling/test/downloads.js';
import { folder } from '../../../../tooling/test/ludus.js';
import type { Download, Layout } from '../grade/class.js';
import { readDownload } from '../index.js';

const read = (files: Record<string, string>): Promise<Download> => readDownload(folder(files), folder());

/** Each first author's files, or why they were refused. */
function work({ submissions }: Download): unknown {
  const filesIn = (root: string): unknown =>
    Object.fromEntries(readdirSync(root).map((name) => [name, readFileSync(path.join(root, name), 'utf8')]));
  return Object.fromEntries(submissions.map((one) => [one.authors[0]?.id, one.refused?.code ?? filesIn(one.folder)]));
}

describe('readDownload', () => {
  it.each<[Layout, object]>([
    ['canvas', { markedLate: true, feedbackName: 'parkzoë_LATE_0042_90001_feedback.html' }],
    ['moodle', { feedbackName: 'Zoë Park_0042_assignsubmission_file/feedback.html' }],
    ['gradescope', { submittedAt: '2026-03-04T21:14:00Z' }],
    ['blackboard', { submittedAt: '2026-03-04T21:14:00', authors: [{ name: 'Zoë Park' }] }],
    ['brightspace', { submittedAt: '2026-03-04T21:14:00' }],
    ['folder', { feedbackName: '0042.html' }],
  ])('reads the %s layout, past a bad submission', async (layout, first) => {
    const zip = await makeDownload(layout, [
      { id: '0042', name: 'Zoë Park', files: { 'player.py': 'a', 'x_1_2_y.py': 'b' }, late: true },
      { id: '43', name: 'Zoë Park', files: { 'work.zip': 'broken' } },
      { id: '44', name: 'Sam Lee-Ray', files: { 'player.js': 'c' } },
    ]);
    const download = await readDownload(zip, folder());
    expect(download).toMatchObject({ layout, unmatched: [] });
    expect(work(download)).toEqual({
      '0042': { 'player.py': 'a', 'x_1_2_y.py': 'b' },
      43: 'corrupt',
      44: { 'player.js': 'c' },
    });
    expect(download.submissions.find(({ authors }) => authors[0]?.id === '0042')).toMatchObject(first);
  });

  it("undoes Canvas's numbers where that is safe, and lists strays", async () => {
    const download = await read({
      'all/a_1_10_player-3.py': 'a',
      'all/b_2_11_bot-1.py': 'b',
      'all/b_2_12_bot-2.py': 'c',
      'all/LATE_anon_x7Kq2_13_player.js': "import './stage-2.js'",
      'all/LATE_anon_x7Kq2_14_stage-2.js': 'd',
      'all/notes.py': '',
      'roster.csv': '',
    });
    expect(work(download)).toEqual({
      1: { 'player.py': 'a' },
      2: { 'bot-1.py': 'b', 'bot-2.py': 'c' },
      x7Kq2: { 'player.js': "import './stage-2.js'", 'stage-2.js': 'd' },
    });
    expect(download.unmatched.map(({ file }) => file)).toEqual(['roster.csv', 'all/notes.py']);
  });

  it("reads Moodle's three spellings", async () => {
    const download = await read({
      'A_1_assignsubmission_file_/a.py': 'a',
      'A_1_assignsubmission_onlinetext/onlinetext.html': 'hello',
      'B_2_assignsubmission_file_b.py': 'b',
      'C_3_assignsubmission_file/c.py': 'c',
    });
    expect(work(download)).toEqual({ 1: { 'a.py': 'a' }, 2: { 'b.py': 'b' }, 3: { 'c.py': 'c' } });
  });

  it('keeps the latest attempt by time, not by name', async () => {
    const download = await read({
      '1-9 - A - Mar 9, 2026 914 PM/player.py': 'oldest',
      '1-9 - A - Mar 10, 2026 1205 AM/player.py': 'old',
      '1-9 - A - Mar 10, 2026 1105 AM - player.py': 'new',
    });
    expect(work(download)).toEqual({ 1: { 'player.py': 'new' } });
    expect(download.submissions[0]?.tidied.join()).toContain('2 others');
  });

  it("uses Blackboard's receipts, and is not put off by a later comment", async () => {
    const stem = 'Lab_2_a_park_attempt_2026-03-02-21-14-09';
    const download = await read({
      [`${stem}.txt`]: `Name: Ada Park (a_park)\r\nFiles:\r\n\tOriginal filename: my bot.py\r\n\tFilename: ${stem}_my20bot.py\r\n`,
      [`${stem}_my20bot.py`]: 'a',
      'Lab_2_a_park_attempt_2026-03-05-10-00-00.txt': 'Name: Ada Park (a_park)\r\n',
      'Lab_2_s_lee_attempt_2026-03-02-21-14-09_bot.py': 'b',
    });
    expect(work(download)).toEqual({ a_park: { 'my bot.py': 'a' }, s_lee: { 'bot.py': 'b' } });
  });

  it("reads Gradescope's teams, and lists a folder that it does not name", async () => {
    const download = await read({
      'submission_metadata.yml':
        'submission_1:\n  :submitters:\n  - :name: A\n    :sid: 007\n  - :name: B\n    :sid:\n    :email: b@example.edu\n' +
        '  :created_at: 2026-03-02 21:14:09.000000000 -08:00\n',
      'submission_1/player.py': 'a',
      'submission_2/player.py': 'b',
    });
    expect(download).toMatchObject({
      submissions: [{ authors: [{ id: '007' }, { id: 'b@example.edu' }], submittedAt: '2026-03-02T21:14:09-08:00' }],
      unmatched: [{ file: 'submission_2/player.py' }],
    });
  });

  it('reads a plain folder, and follows none of its links', async () => {
    const root = folder({
      'a.park.py': 'a',
      'lee/w/player.py': 'b',
      'lee.py': 'old',
      'kim/player.py': 'c',
      'list.csv': '',
    });
    const outside = folder({ 'player.py': 'not theirs' });
    symlinkSync(outside, path.join(root, 'linked'), 'junction');
    symlinkSync(outside, path.join(root, 'kim/lib'), 'junction');
    mkdirSync(path.join(root, 'none'));
    const download = await readDownload(root, folder());
    expect(work(download)).toEqual({
      'a.park': { 'player.py': 'a' },
      lee: { 'player.py': 'b' },
      kim: { 'player.py': 'c' },
      linked: 'link',
      none: 'empty',
    });
    expect(download.unmatched.map(({ file }) => file)).toEqual(['list.csv', 'lee.py']);
  });

  it.each([
    [['ada/player.py', 'ada/util.py'], ['ada']],
    [['ada/src/player.py'], ['ada']],
    [['ada/Client.java', 'ada/Well.java'], ['ada']],
    [['class/ada/player.py'], ['ada']],
    [
      ['class/ada.py', 'class/sam.py'],
      ['ada', 'sam'],
    ],
    [
      ['x/class/ada/player.py', 'x/class/sam/player.py', 'x/class/main.py'],
      ['ada', 'main', 'sam'],
    ],
  ])('finds in %j the work of %j', async (names, ids) => {
    const { submissions } = await read(Object.fromEntries(names.map((name) => [name, 'x'])));
    expect(submissions.map(({ authors }) => authors[0]?.id)).toEqual(ids);
  });

  it("takes the only folder for one student's, whatever is in it, if the roster has its name", async () => {
    const download = folder({ '4101/solver.py': 'a', '4101/board.py': 'b' });
    const read = await readDownload(download, folder(), { isStudent: (id) => id === '4101' });
    expect(work(read)).toEqual({ 4101: { 'solver.py': 'a', 'board.py': 'b' } });
  });

  it('blames no student for a damaged download', async () => {
    const file = path.join(folder({ 'all.zip': 'half a download' }), 'all.zip');
    await expect(readDownload(file, folder())).rejects.toThrow(/all\.zip is damaged/);
  });
});
