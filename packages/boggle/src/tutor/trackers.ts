// Wrong ways to keep the scores.
import type { Mistake, MistakenTracker } from '@ludus/core';
import type { Boggle } from '../game-types.js';
import { scoresOf } from '../rules.js';
import { totalPoints } from '../scoring.js';
import type { Table } from '../state.js';
import type { Update } from '../types.js';

/** Changes the scores as such a player does for one update. `own` is the player's seat. */
type Recorder = (scores: number[], update: Update, own: number, table: Table) => void;

const GIVEN = 'update.score is what the list of update.seat has earned.';

function recording(mistake: Mistake, ...forms: Recorder[]): MistakenTracker<Boggle>[] {
  return forms.map((record) => ({
    ...mistake,
    after(before, { updates }, own) {
      if (updates.length === 0) return undefined;
      const scores = scoresOf(before);
      for (const update of updates) record(scores, update, own, before.table);
      return { scores };
    },
  }));
}

function scoring(score: (update: Update, table: Table) => number): Recorder {
  return (scores, update, _, table) => (scores[update.seat] = score(update, table));
}

const uncancelled = ({ move, cancelled }: Update): string[] => move.words.filter((word) => !cancelled.includes(word));

function startingWith(mistake: Mistake, seats: number): MistakenTracker<Boggle> {
  return { ...mistake, start: () => ({ scores: Array<number>(seats).fill(0) }) };
}

export const trackers: readonly MistakenTracker<Boggle>[] = [
  ...[0, 1, 2, 4, 8].map((seats) =>
    startingWith(
      {
        cause: 'seats-assumed',
        title: 'The scores do not start with one for each seat',
        message: `Your position starts with ${seats === 0 ? 'no scores' : `a list of ${seats}`}, however many play. It needs one score for each of the setup.players seats, and each starts at 0.`,
        traps: ['missing-global'],
      },
      seats,
    ),
  ),
  ...recording(
    {
      cause: 'cancelled-words-scored',
      title: 'Cancelled words are scored',
      message: `You give points for words that were cancelled. A word on two or more lists scores for nobody, and ${GIVEN}`,
    },
    scoring(({ move }, table) => totalPoints(move.words, table.scoring)),
  ),
  ...recording(
    {
      cause: 'words-counted-as-points',
      title: 'Each word is taken for one point',
      message: `You count each word as one point. Longer words score more, and ${GIVEN}`,
    },
    scoring(({ move }) => move.words.length),
    scoring((update) => uncancelled(update).length),
  ),
  ...recording(
    {
      cause: 'wrong-points',
      title: 'The wrong points for a word',
      message: `You give words other points than the table in the rules does. ${GIVEN}`,
    },
    scoring((update) => uncancelled(update).join('').length),
    scoring((update, table) =>
      totalPoints(uncancelled(update), table.scoring === 'official' ? 'stanford' : 'official'),
    ),
    scoring((update) => uncancelled(update).reduce((total, word) => total + word.length - 2, 0)),
  ),
  ...recording(
    {
      cause: 'score-to-wrong-seat',
      title: 'Every score goes to one seat',
      message: `You put every list's score in the same seat's place. ${GIVEN}`,
    },
    (scores, { score }, own) => (scores[own] = score),
    (scores, { score }, own) => (scores[own] = (scores[own] ?? 0) + score),
    (scores, { score }) => (scores[0] = score),
    (scores, { score }) => (scores[0] = (scores[0] ?? 0) + score),
  ),
  ...recording(
    {
      cause: 'others-moves-ignored',
      title: "update() skips the other players' moves",
      message: `You keep your own score, but not those of the others. update() is called for every list, and ${GIVEN}`,
    },
    (scores, { seat, score }, own) => seat === own && (scores[seat] = score),
  ),
  ...recording(
    {
      cause: 'own-moves-ignored',
      title: "update() skips the player's own moves",
      message: `You keep the others' scores, but not your own. update() is called for your list too, and ${GIVEN}`,
    },
    (scores, { seat, score }, own) => seat !== own && (scores[seat] = score),
  ),
  ...recording(
    {
      cause: 'scores-appended',
      title: 'Scores are added to the end of the list',
      message:
        'You add each score to the end of your list of scores. It belongs in the place of update.seat, where the 0 was.',
    },
    (scores, { score }) => scores.push(score),
  ),
];
