import type { BlindSpot } from './blind-spots.js';
import { bySpot, doubtAt, type Finding, type Spot } from './finding.js';
import { partsOf, type Naming } from './naming.js';
import type { Outline, Use } from './outline.js';
import type { Resolver } from './resolver.js';

interface Sighting extends Spot {
  readonly use: Use;
  readonly isSure: boolean;
}

export function checkForbidden(
  names: readonly string[],
  resolver: Resolver,
  naming: Naming,
  blind: readonly BlindSpot[],
): Finding[] {
  const findings: Finding[] = [];
  const unbroken: string[][] = [];
  for (const name of names) {
    const parts = partsOf(name);
    if (parts.length === 0) continue;
    const sightings = sightingsOf(parts, resolver, naming).sort(bySpot);
    const sure = sightings.find(({ isSure }) => isSure);
    const [first] = sightings;
    if (sure) findings.push(breach(name, sure, resolver, naming));
    else if (first)
      findings.push(doubtAt(first, `may use ${name}, but Ludus cannot tell what the name there stands for`));
    if (!sure) unbroken.push(parts);
  }
  const hiding = blind.filter(({ within = [] }) =>
    unbroken.some((parts) => within.every((part, index) => parts[index] === part)),
  );
  const [first] = hiding.map(({ use, what }) => ({ file: use.scope.file, line: use.line, what })).sort(bySpot);
  if (first) findings.push(doubtAt(first, `${first.what}, so Ludus cannot tell whether it uses something forbidden`));
  return findings;
}

function sightingsOf(parts: readonly string[], resolver: Resolver, naming: Naming): Sighting[] {
  const { project } = resolver;
  const outlines = [...project.reached];
  // What could not be read may be the student's own definition of the name.
  const mayBeOwn = project.unread.length > 0 || outlines.some((outline) => damageMentions(outline, parts));
  return outlines.flatMap(({ parsed: { file, damage }, uses }) => {
    if (project.isProvided(file)) return [];
    return uses.flatMap((use) => {
      const match = naming.match(parts, use);
      if (match === 'no' || damage.some(({ first, last }) => first <= use.line && use.line <= last)) return [];
      // The file that could not be read has a doubt of its own.
      if (mayBeOwn && use.role !== 'import') return [];
      return [{ file, line: use.line, use, isSure: match === 'yes' }];
    });
  });
}

function damageMentions({ parsed: { damage, lines } }: Outline, parts: readonly string[]): boolean {
  const mentions = (line: string): boolean => line.split(/[^\w$]+/).some((word) => parts.includes(word));
  const suspects = damage.length === 0 ? [] : lines.flatMap((line, index) => (mentions(line) ? [index + 1] : []));
  return suspects.some((line) => damage.some(({ first, last }) => first <= line && line <= last));
}

function breach(name: string, { file, line, use }: Sighting, resolver: Resolver, naming: Naming): Finding {
  const isImport = use.role === 'import' || use.expression.kind === 'call';
  const isProvided = resolver.resolve(use.expression).some(({ kind }) => kind === 'own');
  const shown = isProvided ? naming.spelt(partsOf(name)).join('.') : name;
  return {
    rule: 'forbid',
    name,
    file,
    line,
    message: `Line ${line} of ${file} ${isImport ? 'imports' : 'uses'} ${shown}, which this stage does not allow.`,
    hint: isImport
      ? `Take out the import, even if nothing uses it, and do without ${shown} in this stage.`
      : `Do without ${shown} in this stage, here and anywhere else that you use it. You may write your own.`,
  };
}
