export interface RulesAboutCode {
  readonly forbid: readonly string[];
  readonly recursive: readonly string[];
}
export interface SourceTexts {
  readonly entry: string;
  readonly texts: ReadonlyMap<string, string>;
  readonly provided: ReadonlySet<string>;
}
export interface Breach {
  readonly rule: 'forbid' | 'recursive';
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly source: string;
  readonly message: string;
  readonly hint: string;
}
export interface RuleFindings {
  readonly breaches: readonly Breach[];
  readonly doubts: readonly string[];
}
export async function applyRules({ entry }: SourceTexts, _rules: RulesAboutCode): Promise<RuleFindings> {
  return { breaches: [], doubts: [`The rules about code could not be checked in ${entry}.`] };
}
