// Mistakes in the search, where every word is wanted. Each has to predict the whole list, on every board.
import type { Mistake, MistakenPlay } from '@ludus/core';
import type { Boggle } from '../game-types.js';
import type { Cell } from '../types.js';
import { backtrackingMistakes, inEachOrder, type OrderedMistake } from './backtracking-mistakes.js';
import { gather, seek } from './backtracking.js';
import { cubeMistakes } from './cube-mistakes.js';
import { handInOf, type HandIn } from './hand-in.js';
import { canSpell, choices, faceAt, MOST_STEPS, type PathRules } from './path-rules.js';
import { stepMistakes } from './step-mistakes.js';

/** Any mistake can leave a list empty. So that counts for this little, and empty lists alone never name a cause. */
const EMPTY_LIST = 0.01;

/** `predicts` says whether a player with the mistake would hand in just this list. Each wrong word is a sighting. */
export function predicting(mistake: Mistake, predicts: (handIn: HandIn) => boolean): MistakenPlay<Boggle> {
  return {
    ...mistake,
    sightings(game) {
      const handIn = handInOf(game);
      if (!handIn || handIn.maxWords !== null) return 0;
      if (!predicts(handIn)) return 'ruled-out';
      const wrong = handIn.missed.length + handIn.extra.length;
      return handIn.words.length === 0 ? Math.min(wrong, EMPTY_LIST) : wrong;
    },
  };
}

/** Whether the list has just those words of the board that `finds` accepts. */
export function hasJust({ missed, open, listed }: HandIn, finds: (word: string) => boolean): boolean {
  return !missed.some(finds) && open.every((word) => !listed.has(word) || finds(word));
}

/** Whether the list has every word that these rules would add to the board, as far as that can be told. */
function hasAllAdded(rules: PathRules, { board, dictionary, listed, solution, minLength }: HandIn): boolean {
  if (rules.spends) return true;
  let steps = 0;
  const hasAll = (path: readonly Cell[], before: string): boolean =>
    choices(rules, board, path).every((cell) => {
      const letters = before + faceAt(cell, board);
      if (++steps > MOST_STEPS || !dictionary.isPrefix(letters)) return true;
      const isAdded = letters.length >= minLength && !solution.has(letters) && dictionary.contains(letters);
      return (!isAdded || listed.has(letters)) && hasAll([...path, cell], letters);
    });
  return hasAll([], '');
}

/** Whether the extra words are real ones that the rules would allow. */
function explainsExtra(rules: PathRules, { extra, board, minLength, dictionary }: HandIn): boolean {
  return extra.every(
    (word) =>
      word.length >= minLength &&
      dictionary.contains(word) &&
      canSpell(rules, board, word) &&
      !canSpell({}, board, word),
  );
}

const withWrongRules = [...stepMistakes, ...cubeMistakes].flatMap(({ forms, ...mistake }) =>
  forms.map((rules) =>
    predicting(
      mistake,
      (handIn) =>
        hasJust(handIn, (word) => canSpell(rules, handIn.board, word)) &&
        explainsExtra(rules, handIn) &&
        hasAllAdded(rules, handIn),
    ),
  ),
);

/** For a player that looks for each word of the file. */
function seekingEach({ mistake, habit, order }: OrderedMistake): MistakenPlay<Boggle> {
  return predicting(
    mistake,
    (handIn) =>
      handIn.wordFile &&
      handIn.extra.length === 0 &&
      hasJust(handIn, (word) => seek(habit, order, handIn.board, word).path.length > 0),
  );
}

/** For a player that walks the board. */
function walking({ mistake, habit, order }: OrderedMistake): MistakenPlay<Boggle> {
  return predicting(mistake, (handIn) => {
    const { board, dictionary, missed, extra } = handIn;
    if (extra.length > 0) return false;
    const found = new Set<string>();
    gather(habit, order, board, dictionary, (word) => {
      found.add(word);
      return missed.includes(word);
    });
    return hasJust(handIn, (word) => found.has(word));
  });
}

const skippingKnownLetters = inEachOrder(
  {
    cause: 'same-letters-skipped',
    title: 'Letters that were spelled once are not followed again',
    message:
      'Your search turns back when it spells letters that it has spelled before. Another path with the same letters uses other cubes, and can lead to other words.',
  },
  [{ skipsKnownLetters: true }],
);

export const searchPlays: readonly MistakenPlay<Boggle>[] = [
  ...withWrongRules,
  ...backtrackingMistakes.map(seekingEach),
  ...[...backtrackingMistakes.filter(({ habit }) => !habit.oneStart), ...skippingKnownLetters].map(walking),
];
