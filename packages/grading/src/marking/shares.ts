import { isInSection } from '../course/lateness.js';
import type { MarkingSettings } from '../course/marking.js';

/**
 * The name of each piece's marker. Those of one section share it evenly, and the markers with no section share the
 * rest. Pieces are dealt in the order given, so that late work never moves anybody's earlier work.
 */
export function shareOut(
  markers: NonNullable<MarkingSettings['markers']>,
  pieces: readonly { readonly section?: string }[],
): (string | undefined)[] {
  const general = markers.filter(({ sections }) => !sections);
  const dealt = new Map<string, number>();
  return pieces.map((piece) => {
    const own = markers.filter(({ sections }) => sections?.some((name) => isInSection(piece, name)));
    const names = ([own, general, markers].find((some) => some.length > 0) ?? []).map(({ name }) => name);
    const count = dealt.get(names.join()) ?? 0;
    dealt.set(names.join(), count + 1);
    return names[count % names.length];
  });
}
