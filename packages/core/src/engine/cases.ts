import { at } from '../checked.js';
import type { Game } from '../game.js';
import { PASS, type QuestionCase } from '../stages/stage.js';
import { wrapText } from '../codegen/typescript-types.js';
import { plural, shorten } from '../words.js';
import type { Difference, EngineQuestion } from './questions.js';
import { replayRecord, shorterRecords, type GameRecord } from './record.js';

/** Asks about every position of a game. `tries` has a list of moves for each position, where the question needs them. */
export function engineCase(
  game: Game,
  question: EngineQuestion,
  record: GameRecord,
  tries: readonly (readonly unknown[])[] = [],
): QuestionCase {
  const { players, states, moves } = record;
  const given = game.engine?.given;
  const known = { start: states[0], players, moves: [...moves, ...tries.flat()], updates: record.updates.flat() };
  const start = { players, ...game.setup(states[0], 0), ...(given && { [given.name]: given.of(known) }) };
  const triesAt = (played: number): readonly unknown[] => tries[played] ?? [];
  const titleOf = (played: number): string => `a game of ${plural(played, 'move')} for ${plural(players, 'player')}`;

  function firstDifference(answer: unknown): (Difference & { readonly played: number }) | undefined {
    if (!Array.isArray(answer) || answer.length !== states.length) return undefined;
    for (const [played, state] of states.entries()) {
      const difference = question.compare(game, answer[played], state, triesAt(played));
      if (difference) return { ...difference, played };
    }
    return undefined;
  }

  return {
    kind: 'question',
    question: question.name,
    args: question.name === 'verdicts' ? [start, moves, states.map((_, played) => triesAt(played))] : [start, moves],
    title: titleOf(moves.length),
    size: moves.length,
    expected: states.map((state, played) => question.expected(game, state, triesAt(played))),

    draw(answer) {
      const played = firstDifference(answer)?.played ?? moves.length;
      if (played === 0) return `The start, before any move:\n\n${game.draw(states[0])}`;
      const texts = moves.slice(0, played).map((move) => game.formatMove(move));
      const list = wrapText(`The moves: ${texts.join(' ')}`, 100).join('\n');
      return `${list}\n\nAfter them, by the rules:\n\n${game.draw(states[played])}`;
    },

    judge(answer) {
      const items = answer as readonly unknown[];
      const { length } = items;
      if (length !== states.length) {
        const message = `${question.name}() returned ${plural(length, 'item')}, not ${states.length}: one for the start, and one for each move.`;
        return { passed: false, code: 'wrong-length', message };
      }
      const difference = firstDifference(answer);
      if (!difference) return PASS;
      const { played, code, message, rule, yours, right } = difference;
      const last = played === 0 ? undefined : shorten(game.formatMove(at(moves, played - 1)), 80);
      const isAliased = played < moves.length && JSON.stringify(items[played]) === JSON.stringify(items.at(-1));
      return {
        passed: false,
        code,
        message: `${last === undefined ? 'At the start' : `After move ${played} (${last})`}, ${message}`,
        rule,
        hint:
          isAliased && question.name !== 'verdicts'
            ? 'This answer is the same as your last one. Check that each move changes what you remember, and that you return copies of your lists: otherwise later moves change your earlier answers.'
            : undefined,
        excerpt: { title: titleOf(played), size: played, answerText: yours, expectedText: right },
      };
    },

    *smaller(answer) {
      const difference = firstDifference(answer);
      // With no answer to go by, as after an exception, the shortest beginning that fails is looked for.
      const cuts = difference ? [difference.played] : [0, 1, 2, moves.length >> 1, moves.length - 1];
      const tried = difference?.tried === undefined ? undefined : [difference.tried];
      const endingIn = (shorter: GameRecord, last: readonly unknown[]): QuestionCase[] =>
        last.length > 0 && game.turn(shorter.states.at(-1)) === null
          ? []
          : [engineCase(game, question, shorter, [...shorter.moves.map(() => []), last])];
      for (const cut of new Set(cuts.filter((length) => length >= 0 && length < moves.length))) {
        const shorter = replayRecord(game, record, moves.slice(0, cut));
        if (shorter && tried) yield* endingIn(shorter, tried);
        if (shorter) yield engineCase(game, question, shorter, tries.slice(0, cut + 1));
      }
      for (const shorter of shorterRecords(game, record)) yield* endingIn(shorter, tried ?? triesAt(moves.length));
    },
  };
}
