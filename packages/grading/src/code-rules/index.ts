// Rules about a player's code, from a parse of it. Nothing here needs Node.
import { blindSpots } from './blind-spots.js';
import { bySpot, doubtAt, type Doubt, type Finding } from './finding.js';
import { checkForbidden } from './forbid.js';
import { LANGUAGES } from './languages.js';
import { Naming } from './naming.js';
import { Project } from './project.js';
import { checkRecursive } from './recursive.js';
import { Resolver, TooTangled } from './resolver.js';
import { languageOf, loadParser, sourceLine } from './syntax/parse.js';
import type { RuleFindings, RulesAboutCode, SourceTexts } from './types.js';

export type { Breach, RuleFindings, RulesAboutCode, SourceTexts } from './types.js';

const UNCHECKED = 'so the rules about code were not checked';
const UNREAD = {
  'too-large': 'takes the player past 1 MB of code',
  'too-tangled': 'is nested too deeply, or has too many syntax errors, for Ludus to read',
};

export async function applyRules(source: SourceTexts, rules: RulesAboutCode): Promise<RuleFindings> {
  if (rules.forbid.length === 0 && rules.recursive.length === 0) return { breaches: [], doubts: [] };
  const unchecked = (why: string): RuleFindings => ({
    breaches: [],
    doubts: [`${source.entry} ${why}, ${UNCHECKED}.`],
  });
  const language = languageOf(source.entry);
  if (!language) return unchecked('is for a language that Ludus cannot read');
  if (!source.texts.has(source.entry)) return unchecked('is missing');
  const project = new Project(source, LANGUAGES[language], await loadParser(language));
  try {
    return report(findingsIn(project, rules), project);
  } catch (error) {
    // A RangeError is the stack running out, on some nesting that no limit foresaw.
    if (error instanceof TooTangled || error instanceof RangeError)
      return unchecked('is too tangled for Ludus to follow');
    throw error;
  }
}

function findingsIn(project: Project, rules: RulesAboutCode): Finding[] {
  const resolver = new Resolver(project);
  const naming = new Naming(resolver);
  const blind = blindSpots(resolver, naming);
  const forbidden = checkForbidden([...new Set(rules.forbid)], resolver, naming, blind);
  const recursive = checkRecursive([...new Set(rules.recursive)], resolver, blind);
  const gaps = gapsIn(project);
  if (gaps.length === 0) return [...forbidden, ...recursive];
  // The recursion may be in what could not be read. Damage in the course's own file is mentioned only if it matters.
  const matters = recursive.length > 0 || project.unread.length > 0;
  return [...forbidden, ...gaps.filter(({ file }) => matters || !project.isProvided(file))];
}

function gapsIn({ reached, unread }: Project): Doubt[] {
  const damaged = [...reached].flatMap(({ parsed: { file, damage } }) =>
    damage
      .slice(0, 1)
      .map(({ line }) =>
        doubtAt({ file, line }, 'has syntax that Ludus cannot read, so the rules about code were checked only in part'),
      ),
  );
  return [
    ...damaged,
    ...unread.map(({ file, reason }) => ({ file, line: 1, doubt: `${file} ${UNREAD[reason]}, ${UNCHECKED} there.` })),
  ];
}

function report(findings: Finding[], project: Project): RuleFindings {
  const sourceOf = (file: string, line: number): string => sourceLine(project.reach(file)?.parsed.lines ?? [], line);
  findings.sort(bySpot);
  return {
    breaches: findings.flatMap((one) => ('doubt' in one ? [] : [{ ...one, source: sourceOf(one.file, one.line) }])),
    doubts: [...new Set(findings.flatMap((one) => ('doubt' in one ? [one.doubt] : [])))],
  };
}
