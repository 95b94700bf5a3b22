export interface Trait<Item> {
  readonly words: string;
  holds(item: Item): boolean;
}

/** A trait is told only if as many failures, drawn by lot, would all have it less often than this. */
const MOST_CHANCE = 0.01;

/** The trait that every failure has, and that is least likely to be chance. `without` counts the items that lack it. */
export function sharedTrait<Item>(
  items: readonly Item[],
  isFailure: (item: Item) => boolean,
  traits: readonly Trait<Item>[],
): { words: string; without: number } | undefined {
  const failures = items.filter(isFailure);
  if (failures.length < 2) return undefined;
  const [best] = traits
    .filter(({ holds }) => failures.every((item) => holds(item)))
    .map(({ words, holds }) => {
      const count = items.filter((item) => holds(item)).length;
      const chance = failures.reduce((product, _, drawn) => (product * (count - drawn)) / (items.length - drawn), 1);
      return { words, without: items.length - count, chance };
    })
    .filter(({ chance, without }) => chance < MOST_CHANCE && without >= 2)
    .sort((a, b) => a.chance - b.chance);
  return best && { words: best.words, without: best.without };
}
