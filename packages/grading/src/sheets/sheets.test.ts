// All the people here are made up.
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { readMarks, readTeams, readTimes } from '../index.js';

const students = [
  { id: '007', name: 'Ada Park', aliases: ['apark@example.edu'] },
  { id: '8', name: 'Wei Li', aliases: [] },
  { id: '9', name: 'Wei Li', aliases: [] },
];
const file = (content: string): string => path.join(folder({ 's.csv': content }), 's.csv');

describe('teams', () => {
  test.each([
    'student,team,stage\n"Park, Ada",Otters,\n8,otters,\n8,Yaks,3+\n007,,4\n',
    'team,stage,member 1,member 2\nOtters,2-3,apark,\nOtters,2,8,\nYaks,"3, 4",,8\n',
  ])('may change between stages: %j', (content) => {
    const teams = readTeams(file(content), students);
    expect(students.map(({ id }) => [1, 2, 3, 4].map((stage) => teams.teamOf(id, stage) ?? '-').join(' '))).toEqual([
      '- Otters Otters -',
      '- Otters Yaks Yaks',
      '- - - -',
    ]);
  });

  test('may have any number of members', () => {
    expect(readTeams(file('team,member 1,member 2,member 3\nT,007,8,9\n'), students).teamOf('9', 2)).toBe('T');
  });

  test.each([
    ['student,team\nAda Prak,A\n', /s\.csv, row 2: there is no student "Ada Prak".*Did you mean Ada Park \(007\)\?/],
    ['student,team\nWei Li,A\n', /could be Wei Li \(8\) or Wei Li \(9\)/],
    ['id,name,team\n8,Ada Park,A\n', /names different students/],
    ['student,team\n8,A\n8,B\n', /row 3: row 2 already puts Wei Li \(8\) in "A"/],
    ['student,team,stage\n8,A,last\n', /"last" is not a stage/],
  ])('refuses %j', (content, message) => expect(() => readTeams(file(content), students)).toThrow(message));
});

describe('times', () => {
  test.each([
    'id,submitted\n7,2027-03-02 21:14\n8,-\n',
    'id,date,time\n007,2 March 2027,9:14 PM\n',
    'id,submitted\n7.0,2027-03-02 21:14\n',
    'Student Name,Student ID,Due Date,Submitted Date\nAda Park,007,2027-03-01 23:59,2027-03-02 21:14\n',
    'id,submitted (mm/dd/yyyy)\n007,03/02/2027 21:14\n',
    'id,submitted\n007,02/03/2027 21:14\n9,25/03/2027 10:00\n',
  ])('reads %j', (content) => expect(readTimes(file(content), students).get('007')).toBe('2027-03-02T21:14:00'));

  test('refuses a date that could be either of two', () => {
    expect(() => readTimes(file('id,submitted\n8,02/03/2027 21:14\n'), students)).toThrow(
      /row 2: .*could be 2 March or 3 February/,
    );
  });
});

describe('marks', () => {
  test.each([
    'student;mark;points;out of;comment\n007;Design;7,5;10;Clear\n007;Won back;2;;\n8;Override;30;;Appeal\n',
    'id,Design (10),Design comment,Won back,Override,Comment\n007,7.5,Clear,2,,\n8,,,,30,Appeal\n9\n',
    'id,Design,Won back,Override,Comment\n007,7.5/10,+2,,Clear\n8,,,30,Appeal\n',
  ])('reads %j', (content) => {
    expect(Object.fromEntries(readMarks(file(content), students))).toEqual({
      '007': [
        { title: 'Design', kind: 'add', points: 7.5, outOf: 10, comment: 'Clear' },
        { title: 'Won back', kind: 'add', points: 2, outOf: 0 },
      ],
      8: [{ title: 'Override', kind: 'override', points: 30, outOf: 0, comment: 'Appeal' }],
    });
  });

  test('may belong to a stage', () => {
    expect(readMarks(file('id,stage,override\n8,2,5\n'), students).get('8')).toMatchObject([{ stage: 2, points: 5 }]);
  });

  test.each([
    ['id,Design\n8,7\n', /row 1: say what "Design" is out of/],
    ['id,Design /10\n8,70\n', /row 2: Design is 70, which is more than the 10/],
    ['id,Style (5121)\n8,4\n', /5121 in "Style \(5121\)" looks like Canvas's number/],
    ['id,Style (512)\n8,4\n', /looks like Canvas's number/],
    ['id,Style (5)\n8,EX\n', /only a whole stage can be excused/],
    ['id,Design (10)\n8,good\n', /should be a number/],
    ['id;Override\n8;1,250\n', /should be a number/],
    ['id,mark,points\n8,Overide,3\n', /say what "Overide" is out of/],
    ['id,Override\n8,3\n8,4\n', /row 3: Wei Li \(8\) already has "Override" in row 2/],
  ])('refuses %j', (content, message) => expect(() => readMarks(file(content), students)).toThrow(message));
});
