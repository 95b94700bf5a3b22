const OFFICIAL = [0, 0, 0, 1, 1, 2, 3, 5];

/** What a legal word is worth. Qu counts as two letters. */
export function pointsFor(word: string, scoring: 'official' | 'stanford' = 'official'): number {
  return scoring === 'stanford' ? Math.max(0, word.length - 3) : (OFFICIAL[word.length] ?? 11);
}

export function totalPoints(words: readonly string[], scoring?: 'official' | 'stanford'): number {
  return words.reduce((total, word) => total + pointsFor(word, scoring), 0);
}
