import { quote, suggest, TRACKS, type Track } from '@ludus/core';
import type { Student } from '../grade/class.js';
import { readSheet, type SheetFile } from './sheet.js';
import { describe, PERSON_COLUMNS, requirePerson, studentIn } from './students.js';

/** Who writes a player and who an engine, as `ludus course split` saves it. */
export function readTracks(file: SheetFile, students: readonly Student[]): Map<Student, Track> {
  const sheet = readSheet(file, { ...PERSON_COLUMNS, track: ['track'] }, 'student,track');
  requirePerson(sheet);
  if (!sheet.has('track')) sheet.fail('no column is headed "track".');
  const tracks = new Map<Student, Track>();
  for (const row of sheet.rows) {
    const [student, name] = [studentIn(row, students), row.get('track').toLowerCase()];
    const track =
      TRACKS.find((one) => one === name) ?? row.fail(`${quote(name)} is not a track. ${suggest(name, TRACKS)}`);
    if ((tracks.get(student) ?? track) !== track) row.fail(`${describe(student)} is already on the other track.`);
    tracks.set(student, track);
  }
  return tracks;
}
