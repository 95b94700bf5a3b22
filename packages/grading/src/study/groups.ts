// Sections and tracks, compared on grades and on completion.
import { groupBy } from '../group-by.js';
import type { TermStudent } from '../term/term-results.js';
import { differenceOfMeans, differenceOfShares, meanOf, shareOf, type Estimate } from './intervals.js';

/** Somebody who began the course. */
export type Participant = TermStudent & { readonly dropped: boolean };

export interface Group {
  readonly by: 'section' | 'track';
  readonly name: string;
  /** All who began, with those who dropped. */
  readonly students: number;
  readonly dropped: number;
  /** How many have a total, and the mean of those as a share of the points. */
  readonly graded: number;
  readonly grade: Estimate | null;
  /** How many stayed and handed in every stage that has counted for them so far, and their share of all who began. */
  readonly completed: number;
  readonly completion: Estimate;
}

export interface Comparison {
  /** Only by what there are several of. */
  readonly groups: readonly Group[];
  /** The player track's figures less the engine track's. */
  readonly trackDifference?: { readonly grade: Estimate | null; readonly completion: Estimate };
}

const { compare } = new Intl.Collator('en', { numeric: true });

export function hasCompleted({ dropped, stages }: Participant): boolean {
  return !dropped && stages.every(({ status, note }) => status !== 'missing' || note !== undefined);
}

export function shareOfPoints({ dropped, score, maxScore }: Participant): number | undefined {
  return dropped || score === null || maxScore === 0 ? undefined : score / maxScore;
}

const gradesOf = (some: readonly Participant[]): number[] => some.flatMap((one) => shareOfPoints(one) ?? []);
const completionOf = (some: readonly Participant[]): ReturnType<typeof shareOf> =>
  shareOf(some.filter(hasCompleted).length, some.length);

/** The interval of a very small group reaches beyond any grade that can be had. */
function withinScale(estimate: Estimate | null): Estimate | null {
  if (!estimate || estimate.low === null || estimate.high === null) return estimate;
  return { ...estimate, low: Math.max(0, estimate.low), high: Math.min(Math.max(1, estimate.value), estimate.high) };
}

export function compareGroups(all: readonly Participant[]): Comparison {
  const bySection = groupBy(all, ({ section }) => section ?? 'no section');
  const byTrack = groupBy(all, ({ track }) => track);
  const describe = (by: Group['by'], groups: ReadonlyMap<string, readonly Participant[]>): Group[] =>
    [...(groups.size > 1 ? groups : [])]
      .sort(([a], [b]) => compare(a, b))
      .map(([name, some]) => ({
        by,
        name,
        students: some.length,
        dropped: some.filter(({ dropped }) => dropped).length,
        graded: gradesOf(some).length,
        grade: withinScale(meanOf(gradesOf(some))),
        completed: some.filter(hasCompleted).length,
        completion: completionOf(some),
      }));
  const [players, engines] = [byTrack.get('player'), byTrack.get('engine')];
  return {
    groups: [...describe('section', bySection), ...describe('track', byTrack)],
    ...(players &&
      engines && {
        trackDifference: {
          grade: differenceOfMeans(gradesOf(players), gradesOf(engines)),
          completion: differenceOfShares(completionOf(players), completionOf(engines)),
        },
      }),
  };
}
