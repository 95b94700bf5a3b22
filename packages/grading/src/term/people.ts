// Who is in the class over a term. Rosters come and go, and Moodle numbers the same people anew for each assignment.
import { InputError } from '@ludus/core';
import type { Author, Layout, Student } from '../grade/class.js';
import { ofKind, standing, type Fact, type StudentRef } from '../record/facts.js';
import type { Listing } from '../sheets/enrol.js';
import { readRoster, type Roster } from '../sheets/roster.js';
import { tableFile } from '../sheets/sheet.js';
import { describe, findById, findByName, isAlike, nameWords } from '../sheets/students.js';

/** One list of students: a roster, or the class of an imported folder. */
export interface ClassList {
  readonly fact: Fact<'roster' | 'import'>;
  readonly roster?: Roster;
  /** By each person's id for the term: how this list has them. */
  readonly members: ReadonlyMap<string, Student>;
}

/** The class as one stage's files name it. */
export interface StageListing extends Listing {
  /** The id for the term of one of these students. */
  termId(id: string): string;
}

interface Person {
  id: string;
  name: string;
  section?: string;
  readonly aliases: string[];
}

const keyOf = (text: string): string => text.normalize('NFC').toLowerCase();

/** A person's id for the term is that of their newest roster, but Moodle's first number stays. All others are aliases. */
export class People {
  readonly lists: ClassList[] = [];
  /** Without any roster, the class is whoever has handed something in. */
  readonly hasRoster: boolean;
  private readonly byId = new Map<string, Person>();
  private readonly byAlias = new Map<string, Set<Person>>();
  private readonly authors = new Map<Author, string>();
  private readonly listings = new Map<string, StageListing>();
  readonly everyone: readonly Student[];

  private readonly facts: readonly Fact[];

  constructor(facts: readonly Fact[]) {
    const own = (this.facts = standing(facts));
    for (const fact of ofKind(own, 'roster', 'import')) {
      const roster = fact.kind === 'roster' ? readRoster(tableFile(fact.source, fact.table)) : undefined;
      const students = fact.kind === 'import' ? fact.students : (roster?.students ?? []);
      const lms = fact.kind === 'import' ? fact.layout : roster?.lms;
      this.lists.push({ fact, roster, members: this.admit(students, fact, lms) });
    }
    this.hasRoster = this.lists.some(({ roster }) => roster);
    if (!this.hasRoster) for (const download of ofKind(own, 'download')) this.admitAuthors(download);
    this.everyone = [...this.byId.values()];
  }

  get(id: string): Student | undefined {
    return this.byId.get(id);
  }

  /** The person whom a fact is about, though their id may have changed since, as when a first roster came. */
  find({ id, name }: StudentRef): Student | undefined {
    const fits = (student: Student): boolean => student.name === name || name === id || isAlike(name, student);
    const exact = this.byId.get(id);
    if (exact && (fits(exact) || this.lists.some(({ members }) => members.get(id)?.name === name))) return exact;
    const [found, another] =
      [findById(this.everyone, id).filter(fits), findByName(this.everyone, name)].find((some) => some.length > 0) ?? [];
    return another ? undefined : (found ?? exact);
  }

  /** What an id for the term has become, if a roster has since corrected it. */
  currentId(id: string): string {
    const [person, another] = this.byId.has(id) ? [] : (this.byAlias.get(keyOf(id)) ?? []);
    return person && !another ? person.id : id;
  }

  /** Without a roster: the id for the term of somebody whom a download names. */
  idOfAuthor(author: Author): string | undefined {
    return this.authors.get(author);
  }

  /** The lists that say who is in the class now: those of the latest stage. One that is given later, for an earlier stage,
   * may be an old export, so it can only add people who are new. */
  get current(): ClassList[] {
    const kept = withoutReplaced(
      this.lists.toReversed().sort((a, b) => Math.max(...b.fact.stages) - Math.max(...a.fact.stages)),
    );
    const last = Math.max(...kept.map((list) => this.lists.indexOf(list)));
    const newcomers = this.lists.slice(last + 1).map((list) => ({
      ...list,
      members: new Map([...list.members].filter(([id]) => this.firstListOf(id) === list)),
    }));
    return [...kept, ...newcomers.filter(({ members }) => members.size > 0)];
  }

  /** The ids of those who were not yet in the class at a stage, though a roster given for it since may have them. */
  joinedAfter(stage: number): Set<string> {
    const [lists, [firstList]] = [this.listsOf(stage), this.lists.filter(({ roster }) => roster)];
    if (!firstList) return new Set();
    const isLater = ({ stages }: Fact): boolean => stages.every((own) => own > stage);
    const movedOn = this.facts.findIndex((fact) => fact.kind === 'download' && isLater(fact));
    const isNew = (list: ClassList | undefined): boolean =>
      list?.roster !== undefined &&
      list !== firstList &&
      !isLater(firstList.fact) &&
      movedOn >= 0 &&
      this.facts.indexOf(list.fact) > movedOn;
    return new Set(
      this.everyone
        .map(({ id }) => id)
        .filter((id) => !lists.some(({ members }) => members.has(id)) || isNew(this.firstListOf(id))),
    );
  }

  private firstListOf(id: string): ClassList | undefined {
    return this.lists.find(({ members }) => members.has(id));
  }

  /** The lists that say who a stage was for: its own, else an earlier stage's, else a later one's. The newest comes first. */
  listsOf(stage: number): ClassList[] {
    const distance = ({ fact }: ClassList): number =>
      Math.min(...fact.stages.map((own) => (own > stage ? 100 + own : stage - own)));
    const nearest = this.lists.toReversed().sort((a, b) => distance(a) - distance(b));
    const earlier = nearest.filter((list) => distance(list) < 100);
    return withoutReplaced(earlier.length > 0 ? earlier : nearest);
  }

  /** With the section that they were in at that stage. */
  atStage(student: Student, lists: readonly ClassList[]): Student {
    const section = lists.map(({ members }) => members.get(student.id)?.section).find(Boolean) ?? student.section;
    return { ...student, ...(section && { section }) };
  }

  /** The stage's own class or, with `withOthers`, everyone who has been in the class at any time. */
  listing(stage: number, withOthers: boolean): StageListing {
    const known = this.listings.get(`${stage} ${withOthers}`);
    if (known) return known;
    const lists = this.listsOf(stage);
    const students = new Map<string, Student>();
    const termIds = new Map<string, string>();
    const rows: Map<string, NonNullable<ReturnType<Roster['rows']['get']>>> = new Map();
    const add = (person: Student, listed: Student = person, roster?: Roster): void => {
      if (students.has(person.id)) return;
      const id = termIds.has(listed.id) ? `${person.id} (${students.size})` : listed.id;
      const aliases = [person.id, ...person.aliases].filter((alias) => alias !== id);
      students.set(person.id, { ...listed, id, aliases });
      termIds.set(id, person.id);
      const row = roster?.rows.get(listed.id);
      if (row) rows.set(id, row);
    };
    for (const { members, roster } of [...lists, ...(withOthers ? this.lists.toReversed() : [])])
      for (const [id, listed] of members) add(this.byId.get(id) ?? listed, listed, roster);
    if (!this.hasRoster) for (const person of this.everyone) add(person);
    const [{ roster, fact } = {} as Partial<ClassList>] = lists;
    // Another assignment's worksheet has other numbers.
    const lms = roster && (roster.lms !== 'moodle' || fact?.stages.includes(stage)) ? roster.lms : 'plain';
    const listing = { lms, students: [...students.values()], rows, termId: (id: string) => termIds.get(id) ?? id };
    this.listings.set(`${stage} ${withOthers}`, listing);
    return listing;
  }

  private admit(
    students: readonly Student[],
    { source, kind }: ClassList['fact'],
    lms: Roster['lms'] | Layout | undefined,
  ): Map<string, Student> {
    const members = new Map<string, Student>();
    const earlier = [...this.byId.values()];
    for (const student of students) {
      const known = earlier.length > 0 ? this.recognise(student, earlier, source, lms) : undefined;
      const isNamesake =
        known && known.id !== student.id && lms !== 'moodle' && students.some(({ id }) => id === known.id);
      const person = known && !isNamesake && !members.has(known.id) ? known : this.create(student, source);
      if (kind === 'roster' && lms !== 'moodle' && !this.byId.has(student.id)) this.rename(person, student.id);
      Object.assign(
        person,
        student.name !== student.id && { name: student.name },
        student.section && { section: student.section },
      );
      this.addAliases(person, [student.id, ...student.aliases]);
      members.set(person.id, student);
    }
    return members;
  }

  private recognise(
    student: Student,
    earlier: readonly Person[],
    source: string,
    lms: string | undefined,
  ): Person | undefined {
    const sharing = (ids: readonly string[]): Person[] => [
      ...new Set(ids.flatMap((id) => [...(this.byAlias.get(keyOf(id)) ?? [])])),
    ];
    const only = (some: readonly Person[]): Person | undefined => (some.length === 1 ? some[0] : undefined);
    const isAlikeTo = (person: Person): boolean =>
      student.name === student.id || isAlike(student.name, person) || isAlike(person.name, student);
    const byMail = only(sharing(student.aliases.filter((alias) => alias.includes('@'))));
    const same = this.byId.get(student.id);
    if (lms === 'moodle' && byMail) return byMail;
    if (same && (isAlikeTo(same) || sharing(student.aliases).includes(same))) return same;
    const found = byMail ?? only(sharing([student.id, ...student.aliases]).filter(isAlikeTo));
    if (found) return found;
    if (same && lms !== 'moodle') {
      const lists = this.lists.filter(({ members }) => members.has(same.id)).map(({ fact }) => fact.source);
      // A new version of one list may correct a name.
      if (lists.includes(source)) return same;
      throw new InputError(
        `${source} gives the id ${student.id} to ${student.name}, but in ${lists[0]} that is ${describe(same)}. Give each student an id of their own.`,
      );
    }
    // A name is enough only where one of the two has nothing else to go by.
    const named = only(findByName(earlier, student.name) as Person[]);
    const isBare = named && (student.aliases.length === 0 || named.aliases.every((alias) => /^\d+$/.test(alias)));
    // Two sections' rosters may each have somebody of one name. A new version of a roster may correct an id.
    const isOnAnother = ({ roster, fact, members }: ClassList): boolean =>
      roster !== undefined && roster.lms !== 'moodle' && fact.source !== source && members.has(named?.id ?? '');
    return isBare && (lms === 'moodle' || !this.lists.some(isOnAnother)) ? named : undefined;
  }

  private admitAuthors({ handIns, layout, source }: Fact<'download'>): void {
    const earlier = [...this.byId.values()];
    const authors = handIns.flatMap((handIn) => handIn.authors);
    const nameKey = (name: string): string => nameWords(name).join(' ');
    for (const author of authors) {
      const aliases = [author.email, author.number].flatMap((alias) => alias ?? []);
      const isOnlyOfName = (): boolean =>
        authors.every(({ id, name }) => id === author.id || nameKey(name) !== nameKey(author.name));
      const byAlias = [author.id, ...aliases]
        .flatMap((id) => [...(this.byAlias.get(keyOf(id)) ?? [])])
        .filter((person) => earlier.includes(person));
      const goesByName = (layout === 'moodle' || layout === 'brightspace') && earlier.length > 0;
      const [named, namesake] = goesByName ? (findByName(earlier, author.name) as Person[]) : [];
      const person =
        this.byId.get(author.id) ??
        byAlias[0] ??
        (named && !namesake && isOnlyOfName() ? named : this.create({ ...author, aliases }, source));
      this.addAliases(person, [author.id, ...aliases]);
      this.authors.set(author, person.id);
    }
  }

  private create({ id, name }: Student, source: string): Person {
    const person = { id: this.byId.has(id) ? `${id} (${source})` : id, name, aliases: [] };
    this.byId.set(person.id, person);
    return person;
  }

  private rename(person: Person, id: string): void {
    const old = person.id;
    this.byId.delete(old);
    this.byId.set(id, person);
    person.id = id;
    person.aliases.splice(0, Infinity, ...person.aliases.filter((alias) => alias !== id), old);
    for (const [index, list] of this.lists.entries())
      this.lists[index] = {
        ...list,
        members: new Map([...list.members].map(([key, listed]) => [key === old ? id : key, listed])),
      };
  }

  private addAliases(person: Person, ids: readonly string[]): void {
    for (const id of ids) {
      if (id !== person.id && !person.aliases.includes(id)) person.aliases.push(id);
      this.byAlias.set(keyOf(id), (this.byAlias.get(keyOf(id)) ?? new Set<Person>()).add(person));
    }
  }
}

/**
 * A roster gives way to one before it in this order that has its name or most of its people, as a newer export has.
 * Those of different sections stand side by side. An imported class gives way only to a roster.
 */
function withoutReplaced(lists: readonly ClassList[]): ClassList[] {
  const kept: ClassList[] = [];
  const covered = new Set<string>();
  for (const list of [...lists.filter(({ roster }) => roster), ...lists.filter(({ roster }) => !roster)]) {
    const ids = [...list.members.keys()];
    const hasName = list.roster && kept.some(({ fact }) => fact.source === list.fact.source);
    if (hasName || ids.filter((id) => covered.has(id)).length * 2 >= ids.length) continue;
    kept.push(list);
    if (list.roster) for (const id of ids) covered.add(id);
  }
  return kept;
}
