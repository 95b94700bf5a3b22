import { at, PASS, plural, stageDefaults, type MatchCase, type Stage } from '@ludus/core';
import type { Tetris } from '../game-types.js';
import { getStartedStage } from './get-started.js';
import { ruleCases } from './rule-cases.js';

/** A game alone, passed by clearing `maxRows`. A near miss earns up to `partCredit`. */
function clearRows(partCredit: number, hint: string): MatchCase<Tetris> {
  return {
    kind: 'match',
    players: 1,
    seat: 0,
    position: 'optional',
    judge({ end }) {
      const { rowsCleared, entered, falling } = at(end.sides, 0);
      if (rowsCleared >= end.maxRows) return { passed: true, note: plural(rowsCleared, 'row') };
      const ending = falling ? 'Time ran out' : 'Your well overflowed';
      return {
        passed: false,
        code: 'too-few-rows',
        message: `${ending} after ${plural(entered, 'piece')}, with ${rowsCleared} of ${plural(end.maxRows, 'row')} cleared.`,
        hint,
        credit: (partCredit * rowsCleared) / end.maxRows,
      };
    },
  };
}

const aloneStage: Stage<Tetris> = {
  id: 'alone',
  title: 'Alone',
  goal: 'Clear rows with pieces of four squares.',
  unit: 'games with enough rows cleared',
  defaults: stageDefaults({ cases: 10, fullCredit: 0.8, options: { mix: '100/0/0/0', maxRows: '5' } }),
  makeCase: () =>
    clearRows(
      1 / 3,
      'Watch the first few pieces. Does each land in the place and the rotation that your player meant?',
    ),
};

const withOthersStage: Stage<Tetris> = {
  id: 'with-others',
  title: 'With others',
  goal: 'Play against an opponent, and keep track of both wells as rows go back and forth.',
  unit: 'games followed correctly',
  defaults: stageDefaults({ cases: 10, opponent: 'basic', options: { maxTicks: '500' } }),
  ruleCases,
  makeCase: ({ index }) => ({
    kind: 'match',
    players: 2,
    seat: index % 2,
    position: 'required',
    judge({ end, steps }) {
      // Losing at once would otherwise be a way round the whole assignment.
      const hasReceived = steps.some(({ updates }) => updates.some(({ received }) => received.length > 0));
      if (hasReceived || at(end.sides, index % 2).falling) return PASS;
      return {
        passed: false,
        code: 'lost-too-soon',
        message: 'Your well overflowed before either player had received a row, so there was nothing to check.',
        hint: 'You need not win, but you must last a while. Watch where your first few pieces land.',
      };
    },
  }),
};

const strategyStage: Stage<Tetris> = {
  id: 'strategy',
  // It is played alone, so tournaments take the course's options.
  contest: false,
  title: 'Strategy',
  goal: 'Qualify: keep clearing rows when larger pieces are mixed in.',
  unit: 'sequences survived',
  advice:
    'Watch a game that you lost, and find the move from which the well never recovered. Why did your player rate ' +
    'that move best? Is a weight wrong, or is there something that it does not count? The handout has ideas to ' +
    'try.',
  defaults: stageDefaults({ cases: 5, fullCredit: 0.8, options: { mix: '90/6/3/1', maxRows: '200' } }),
  // At most half, so that two near misses never add up to a fourth pass.
  makeCase: () =>
    clearRows(1 / 2, 'Watch the last twenty pieces. Look for the first move that covers a gap or leaves a deep shaft.'),
};

export const stages: readonly Stage<Tetris>[] = [getStartedStage, aloneStage, withOthersStage, strategyStage];
