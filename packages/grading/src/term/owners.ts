// Whose each hand-in of a download is, by their ids for the term.
import type { Unmatched } from '../grade/class.js';
import type { Fact, HandIn } from '../record/facts.js';
import { matchWork } from '../sheets/enrol.js';
import type { People, StageListing } from './people.js';

export interface Owners {
  readonly work: ReadonlyMap<string, HandIn>;
  readonly unmatched: readonly Unmatched[];
  /** Those whose work one of the unmatched hand-ins could be. */
  readonly suspects: readonly string[];
}

export function ownersOf(
  { layout, handIns }: Pick<Fact<'download'>, 'layout' | 'handIns'>,
  stage: number,
  people: People,
): Owners {
  const own = handIns.filter(({ heirs }) => !heirs);
  const work = new Map<string, HandIn>();
  for (const handIn of handIns)
    for (const heir of handIn.heirs?.[stage] ?? []) work.set(people.find(heir)?.id ?? heir.id, handIn);

  if (!people.hasRoster) {
    const submissions = own.map((handIn) => ({
      ...handIn,
      handIn,
      authors: handIn.authors.map((author) => ({ id: people.idOfAuthor(author) ?? author.id, name: author.name })),
    }));
    const found = matchWork({ layout, submissions });
    for (const [id, { handIn }] of found.work) work.set(id, handIn);
    return { work, unmatched: found.unmatched, suspects: [] };
  }

  const match = (submissions: readonly HandIn[], listing: StageListing): Owners => {
    const found = matchWork({ layout, submissions }, listing);
    return {
      work: new Map([...found.work].map(([id, handIn]) => [listing.termId(id), handIn])),
      unmatched: found.unmatched,
      suspects: [...found.suspects].map(({ id }) => listing.termId(id)),
    };
  };
  const [listing, wider] = [people.listing(stage, false), people.listing(stage, true)];
  const first = match(own, listing);
  for (const [id, handIn] of first.work) work.set(id, handIn);
  const taken = new Set(first.work.values());
  const rest = own.filter((handIn) => !taken.has(handIn));
  if (rest.length === 0 || wider.students.length === listing.students.length) return { ...first, work };

  // What is left may be the work of somebody who has dropped the course, or joined it since.
  const listed = new Set(listing.students.map(({ id }) => listing.termId(id)));
  const others = [...match(own, wider).work].filter(([id, handIn]) => !listed.has(id) && !taken.has(handIn));
  for (const [id, handIn] of others) work.set(id, handIn);
  const labels = new Set(others.map(([, { label }]) => label));
  return { work, unmatched: first.unmatched.filter(({ file }) => !labels.has(file)), suspects: first.suspects };
}
