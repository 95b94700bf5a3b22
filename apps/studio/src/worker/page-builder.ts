// Makes players of files, with no compiler and no disk.
import { InputError } from '@ludus/core';
import { versionWarning, type PythonSurvey } from '@ludus/runner/portable';
import { languageOf } from '../engine/engine.js';
import type { Built } from '../engine/host.js';
import { pythonProblems } from '../engine/python-problems.js';
import type { Files, Problem } from '../project.js';
import type { PageCode } from './code.js';
import type { Lanes } from './lanes.js';
import { fromBase64, type CoursePayload } from './payload.js';
import { bundleScript, problemOf, type Bundled } from './script-bundle.js';

interface Source {
  readonly name: string;
  readonly entry: string;
  readonly files: Files;
  /** What it may import by name, beyond the game's types. */
  readonly alsoImports?: readonly string[];
}

export class PageBuilder {
  private readonly provided: ReadonlyMap<string, Uint8Array>;
  private readonly support: ReadonlyMap<string, Uint8Array>;
  private surveyed: { readonly key: string; readonly survey: Promise<PythonSurvey> } | undefined;
  private builds = new Map<string, string>();
  private count = 0;

  constructor(
    private readonly payload: CoursePayload,
    private readonly allowed: readonly string[],
    private readonly lanes: Lanes,
  ) {
    const decoded = (files: Files): Map<string, Uint8Array> =>
      new Map(Object.entries(files).map(([name, content]) => [name, fromBase64(content)]));
    [this.provided, this.support] = [decoded(payload.provided), decoded(payload.support)];
  }

  /** A student's file cannot have the name of one that the course provides. An opponent's can, and then it holds. */
  withoutProvided(files: Files): Files {
    return Object.fromEntries(Object.entries(files).filter(([name]) => !this.provided.has(name)));
  }

  /** As the student's folder would have them. */
  allFiles(files: Files): Map<string, Uint8Array> {
    const own = Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)] as const);
    return new Map([...new Map([...this.support, ...this.provided, ...own])].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  async build(source: Source): Promise<Built<PageCode>> {
    const { name, entry } = source;
    const files = this.allFiles(source.files);
    const texts = this.textsOf(source);
    const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
    const common = { name, entry, texts, bytes, hash: this.identify(source), provided: [...this.provided.keys()] };
    if (languageOf(entry) === 'javascript') {
      const bundled = this.bundle(source);
      const player =
        'fault' in bundled
          ? { name, hash: common.hash, language: 'javascript', fault: { kind: 'no-start', ...bundled.fault } as const }
          : ({ ...common, language: 'javascript', bundle: bundled.bundle } as const);
      return { player, warnings: [] };
    }
    const { imported, needs } = await this.survey(source);
    const absent = this.allowed.find((one) => imported.includes(one.toLowerCase().replaceAll('-', '_')));
    if (absent !== undefined)
      throw new InputError(
        `Your code imports ${absent}. Your course allows it, but this page has only Python's own library. Do without it here, or work with your course's pack.`,
      );
    const warnings = needs.map((need) => versionWarning(need, this.payload.python?.gradedWith ?? ''));
    return { player: { ...common, language: 'python', files, imported }, warnings };
  }

  async problems(source: Source): Promise<Problem[]> {
    if (languageOf(source.entry) === 'javascript') return problemOf(this.bundle(source));
    return pythonProblems(await this.survey(source), this.payload.python?.gradedWith);
  }

  private textsOf({ files }: Source): Files {
    const provided = [...this.provided].map(([name, content]) => [name, new TextDecoder().decode(content)]);
    return { ...Object.fromEntries(provided), ...files };
  }

  /** A page that is not served securely has no SHA-256, and all that is needed here is to tell builds apart. */
  private identify({ entry, files }: Source): string {
    const key = JSON.stringify([entry, files]);
    const hash = this.builds.get(key) ?? `build ${++this.count}`;
    this.builds = new Map([...[...this.builds].slice(-3), [key, hash]]);
    return hash;
  }

  private bundle(source: Source): Bundled {
    const { packageName } = this.payload;
    const names = [
      packageName,
      ...(source.alsoImports ?? []),
      ...this.allowed.filter((name) => name.startsWith('@ludus/')),
    ];
    return bundleScript(source.entry, this.textsOf(source), { gamePackage: packageName, names, absent: this.allowed });
  }

  private survey(source: Source): Promise<PythonSurvey> {
    const { python } = this.payload;
    if (!python) throw new InputError(`${source.name} is written in Python, which this page does not have.`);
    const texts = Object.fromEntries(Object.entries(this.textsOf(source)).filter(([name]) => name.endsWith('.py')));
    const key = JSON.stringify([source.entry, texts]);
    if (this.surveyed?.key !== key) {
      const minor = Number(python.gradedWith.split('.')[1]);
      const survey = this.lanes.run(({ lane }) => lane.survey(source.entry, { [source.entry]: '', ...texts }, minor));
      this.surveyed = { key, survey };
      survey.catch(() => (this.surveyed = undefined));
    }
    return this.surveyed.survey;
  }
}
