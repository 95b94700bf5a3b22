// The stages that most games share. A game's own stages start from `stageDefaults`.
import { at } from '../checked.js';
import type { GameTypes } from '../game.js';
import type { OptionText } from '../options.js';
import { PASS, type Stage, type StageSettings } from './stage.js';

/** A shared stage has these only if its game gives them, since a game may use it twice, and anywhere in its order. */
type StageIdentity = Pick<Stage, 'id' | 'contest'>;

/** 25 points, with every case counting the same. */
export function stageDefaults(settings: Partial<StageSettings> & { readonly cases: number }): StageSettings {
  return { points: 25, fullCredit: 1, noCredit: 0, opponent: 'random', options: {}, ...settings };
}

/** Stage 3: whole legal games, from every seat at each size of table in turn. Winning does not matter. */
export function legalGamesStage<T extends GameTypes>(
  stage: StageIdentity & {
    readonly goal: string;
    readonly playerCounts: readonly number[];
    readonly cases: number;
    readonly position: 'optional' | 'required';
    readonly ruleCases?: Stage['ruleCases'];
    readonly options?: OptionText;
  },
): Stage<T> {
  const seats = stage.playerCounts.flatMap((players) =>
    Array.from({ length: players }, (_, seat) => ({ players, seat })),
  );
  return {
    id: stage.id,
    contest: stage.contest,
    title: 'With others',
    goal: stage.goal,
    unit: 'games played by the rules',
    defaults: stageDefaults({ cases: stage.cases, options: stage.options ?? {} }),
    makeCase: ({ index }) => ({
      kind: 'match',
      ...at(seats, index % seats.length),
      position: stage.position,
      judge: () => PASS,
    }),
    ...(stage.ruleCases && { ruleCases: stage.ruleCases }),
  };
}

/** Stage 4: win 90 of 100 two-player games, from alternate seats. A win is sole first place. */
export function strategyStage<T extends GameTypes>(
  stage: StageIdentity & {
    readonly advice: string;
    readonly options?: OptionText;
  },
): Stage<T> {
  return {
    id: stage.id,
    contest: stage.contest,
    title: 'Strategy',
    goal: 'Beat the opponent, game after game.',
    unit: 'games won',
    advice: stage.advice,
    defaults: stageDefaults({ cases: 100, fullCredit: 0.9, noCredit: 0.6, options: stage.options ?? {} }),
    makeCase: ({ index }) => ({
      kind: 'match',
      players: 2,
      seat: index % 2,
      judge({ replay }) {
        const own = at(replay.seats, index % 2);
        const other = at(replay.seats, 1 - (index % 2));
        if (own.rank < other.rank) return PASS;
        return own.rank === other.rank
          ? { passed: false, code: 'drew', message: `You drew with ${other.player}, and only a win counts.` }
          : { passed: false, code: 'lost', message: `You lost to ${other.player}.` };
      },
    }),
  };
}
