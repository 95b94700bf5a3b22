import { accessOf } from './facts/collections.js';
import { mentionsOf, contains, inside, operation, variablesIn, within } from './tree/walk.js';
import { covers } from './inquiry.js';
import type { Of, Unit } from './tree/node.js';
import type { Place } from './types.js';

/** Whether nothing settles, before it starts, how often it goes round. */
function isOpenEnded(loop: Of<'loop'>): boolean {
  const { style, test, step, items, body } = loop;
  if (style === 'while' || style === 'do') return true;
  const grows = variablesIn(items ?? test).some((variable) =>
    mentionsOf(variable).some(
      (mention) =>
        contains(body, mention) &&
        accessOf(mention)?.action === 'add' &&
        !variable.mentions.some((one) => contains(step, one)),
    ),
  );
  if (style !== 'counted') return grows;
  const counters = within(step, 'assign')
    .filter(({ operator }) => operator !== '=')
    .map(({ target }) => target.variable);
  const bounds = inside(test).filter((node) => operation(node, '<', '<=', '>', '>='));
  return grows || !bounds.some((bound) => variablesIn(bound).some((variable) => counters.includes(variable)));
}

export function loopAround(
  trace: readonly Place[],
  units: readonly Unit[],
): { loop: Of<'loop'>; frame: number } | undefined {
  const seen = new Set<string>();
  const found = trace.flatMap((place, frame) => {
    const key = `${place.file}:${place.line}`;
    if (seen.has(key)) return [];
    seen.add(key);
    const nodes = units.find(({ parsed }) => parsed.file === place.file)?.nodes ?? [];
    // A comprehension is no loop that a student would look for.
    const loops = nodes
      .filter((node) => node.kind === 'loop')
      .filter(({ syntax }) => syntax.name.endsWith('Statement'));
    return loops
      .filter((loop) => covers(loop, place))
      .reverse()
      .map((loop) => ({ loop, frame }));
  });
  return found.find(({ loop }) => isOpenEnded(loop)) ?? found.at(-1);
}
