export interface RulesAboutCode {
  readonly forbid: readonly string[];
  readonly recursive: readonly string[];
}

export interface SourceTexts {
  /** The player's main file. */
  readonly entry: string;
  /** Every code file, by its relative path with forward slashes. */
  readonly texts: ReadonlyMap<string, string>;
  /** The files that the course gave. They are never in breach, and their recursion is not the student's. */
  readonly provided: ReadonlySet<string>;
}

export interface Breach {
  readonly rule: 'forbid' | 'recursive';
  /** As the instructor wrote it. */
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** That line, trimmed, in at most 160 characters. */
  readonly source: string;
  readonly message: string;
  readonly hint: string;
}

export interface RuleFindings {
  /** Only what is sure, and the first for each name in the rules. */
  readonly breaches: readonly Breach[];
  /** A sentence each, for the instructor. */
  readonly doubts: readonly string[];
}
