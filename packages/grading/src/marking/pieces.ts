// A stage's work as its markers see it: one piece for each student or team.
import { shorten, type SimilarFile } from '@ludus/core';
import { decodeText, SOURCE_RULES } from '@ludus/runner';
import { round } from '../check/points.js';
import type { Student } from '../grade/class.js';
import type { StageSimilarity } from '../grade/similarity.js';
import { groupBy } from '../group-by.js';
import { attemptsIn, ofKind } from '../record/facts.js';
import { readWork } from '../record/work.js';
import type { Candidate } from '../term/counted.js';
import type { Term } from '../term/term.js';
import { anonymousCode } from './codes.js';
import { maskOf } from './mask.js';
import { shareOut } from './shares.js';
import type { Piece } from './wire.js';

const MAX_FILE_BYTES = 200_000;
const MAX_PIECE_BYTES = 1_000_000;

export interface WorkToMark {
  readonly id: string;
  readonly label: string;
  readonly marker?: string;
  /** Those who get its marks. */
  readonly students: readonly Student[];
  readonly counted: Candidate;
  mask(text: string): string;
}

const { compare } = new Intl.Collator('en', { numeric: true });

export function workToMark(term: Term, stage: number, anonymous: boolean): WorkToMark[] {
  const { record, syllabus } = term;
  const arrival = new Map<string, number>();
  for (const [index, { handIns, stages }] of ofKind(record.facts, 'download').entries())
    for (const { work } of stages.includes(stage) ? attemptsIn(handIns) : [])
      if (!arrival.has(work)) arrival.set(work, index);
  const staying = new Set(term.students.map(({ id }) => id));

  const settled = term.people.everyone
    .flatMap((student) => term.settledOf(student, [stage]))
    .filter(({ counted }) => counted && !counted.attempt.refused);
  const all = [...groupBy(settled, ({ team }) => team[0]?.student.id ?? '')].map(([first, members]) => {
    const [{ team, entry }] = members;
    const everyone = team.map(({ student }) => student);
    const marked = members.filter(({ entry: { student }, grade }) => staying.has(student.id) && !grade.excused);
    const id = anonymousCode(record, stage, first);
    const names = everyone.map(({ name }) => name).join(' & ');
    return {
      id,
      label: anonymous ? id : entry.team === undefined ? names : `${entry.team}: ${names}`,
      section: everyone[0]?.section,
      came: Math.min(...team.flatMap(({ attempts }) => attempts.map(({ work }) => arrival.get(work) ?? -1))),
      students: marked.map((one) => one.entry.student),
      counted: marked[0]?.counted,
      mask: anonymous ? (text: string) => maskOf(everyone)(text) : (text: string) => text,
    };
  });
  // Those who have dropped are dealt too, so that nobody's share moves when they do.
  all.sort((a, b) => a.came - b.came || compare(a.id, b.id));
  const markers = shareOut(syllabus.course.markers ?? [], all);
  return all
    .flatMap(({ counted, ...one }, index) => (counted ? { ...one, counted, marker: markers[index] } : []))
    .sort((a, b) => compare(a.label, b.label));
}

/** The player's own code comes first. */
export function filesOf({ record }: Term, { counted: { attempt }, mask }: WorkToMark): Piece['files'] {
  const rank = (name: string): number => (/(^|\/)player\.\w+$/i.test(name) ? 0 : SOURCE_RULES.isCode(name) ? 1 : 2);
  let room = MAX_PIECE_BYTES;
  return [...(attempt.isImported ? [] : readWork(record.store, attempt.work))]
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([name, content]) => {
      const text = content.length <= Math.min(MAX_FILE_BYTES, room) ? decodeText(content) : '\0';
      if (text.includes('\0')) return { name, label: mask(name) };
      room -= content.length;
      return { name, label: mask(name), text: mask(text.replace(/\r\n?/g, '\n')) };
    });
}

export function resultOf({ counted: { outcome }, mask }: WorkToMark): Piece['result'] {
  if ('problem' in outcome) return { summary: 'It has not been checked yet', passed: false, failures: [] };
  const { summary, score, maxScore, passed, failures } = outcome.result;
  return {
    summary: `${summary}: ${round(score)} of ${maxScore} points`,
    passed,
    failures: failures.filter(({ isFault }) => isFault || !passed).map(({ message }) => mask(shorten(message, 400))),
  };
}

export function similarTo(
  { people }: Term,
  piece: WorkToMark,
  similarity: StageSimilarity | undefined,
  anonymous: boolean,
): Piece['similar'] {
  const works = new Map(similarity?.works.map((one) => [one.name, one]));
  const masked = (files: readonly SimilarFile[] = [], mask: WorkToMark['mask']): SimilarFile[] =>
    files.map(({ name, lines }) => {
      const texts = mask(lines.map(({ text }) => text).join('\n')).split('\n');
      return { name: mask(name), lines: lines.map((line, index) => ({ ...line, text: texts[index] ?? '' })) };
    });
  return (similarity?.pairs ?? []).flatMap(({ share, left, right }) =>
    [[left, right] as const, [right, left] as const].flatMap(([own, other]) => {
      const { work, ids = [] } = (own.kind === 'submission' && works.get(own.name)) || {};
      if (work !== piece.counted.attempt.work || !ids.includes(piece.counted.author.id)) return [];
      const authors = works.get(other.name)?.ids.flatMap((id) => people.get(id) ?? []) ?? [];
      const hidden = {
        submission: 'another submission',
        earlier: "an earlier term's work",
        example: other.name,
        bots: other.name,
      };
      const otherMask = anonymous ? maskOf([...authors, ...piece.students]) : piece.mask;
      return {
        share,
        label: anonymous ? hidden[other.kind] : other.name,
        own: masked(own.files, piece.mask),
        other: masked(other.files, otherMask),
      };
    }),
  );
}
