import type { GradeChange } from './class.js';

/** "from 20 to 22.5", "from 25/25 to 29/30", "from 0 to excused", or a first grade alone. */
export function changeText({ from, to, maxScore, fromMaxScore, fromNote, note }: GradeChange): string {
  const showsMost = from !== null && to !== null && fromMaxScore !== maxScore;
  const text = (score: number | null, most: number | undefined, why: string | undefined): string => {
    if (score === null) return why ?? 'nothing';
    const points = showsMost ? `${score}/${most}` : String(score);
    if (why === undefined) return points;
    return score === 0 ? `no score (${why})` : `${points} (${why})`;
  };
  const now = text(to, maxScore, note);
  return fromMaxScore === undefined ? now : `from ${text(from, fromMaxScore, fromNote)} to ${now}`;
}
