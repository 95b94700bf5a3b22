// The mistakes that each language invites, found in a parse of a player. Nothing here needs Node.
import { LANGUAGES } from '../code-rules/languages.js';
import { Project } from '../code-rules/project.js';
import { Resolver, TooTangled } from '../code-rules/resolver.js';
import { languageOf, sourceLine } from '../code-rules/syntax/parse.js';
import type { SourceTexts } from '../code-rules/types.js';
import { TITLES } from './causes.js';
import { Inquiry, type Suspicion } from './inquiry.js';
import { FINDERS } from './kinds/index.js';
import { loopAround } from './loop-around.js';
import type { Node } from './tree/node.js';
import { loadPlayerParser } from './tree/parse.js';
import { LinkedProgram } from './tree/program.js';
import { lineOf } from './tree/walk.js';
import type { Place, Trap, Traps } from './types.js';

export type { Cause } from './causes.js';
export type { LoopPlace, Place, Symptom, Trap, Traps } from './types.js';

const CAUSES = Object.keys(TITLES);

/** Nothing, for a language or a file that cannot be read. */
export async function readTraps(source: SourceTexts): Promise<Traps | undefined> {
  const language = languageOf(source.entry);
  if (!language || !source.texts.has(source.entry)) return undefined;
  const project = new Project(source, LANGUAGES[language], await loadPlayerParser(language));
  const program = unlessTangled(() => {
    const resolver = new Resolver(project);
    // Most traps rest on what the code never does, which a part of it cannot show.
    const isWhole =
      project.unread.length === 0 && [...project.reached].every(({ parsed }) => parsed.damage.length === 0);
    return isWhole ? new LinkedProgram(resolver) : undefined;
  });
  if (!program) return undefined;
  const isStudents = ({ unit }: Pick<Node, 'unit'>): boolean => !project.isProvided(unit.parsed.file);
  return {
    explaining(symptom, functions) {
      program.renewAllowance();
      const found = unlessTangled(() => {
        const inquiry = new Inquiry(
          symptom,
          program.reach(functions),
          program.units.flatMap(({ nodes }) => nodes),
        );
        const suspicions: Suspicion[] = [];
        for (const node of inquiry.nodes) {
          for (const find of FINDERS) {
            const suspicion = find(node, inquiry);
            if (suspicion?.fit && isStudents(suspicion.at)) suspicions.push(suspicion);
          }
        }
        return ranked(suspicions, inquiry.trace);
      });
      return found ?? [];
    },
    loopAround(trace) {
      program.renewAllowance();
      const units = program.units.filter((unit) => isStudents({ unit }));
      const found = unlessTangled(() => loopAround(trace, units));
      return found && { ...placeOf(found.loop), frame: found.frame };
    },
  };
}

function unlessTangled<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    // A RangeError is the stack running out, on some nesting that no limit foresaw.
    if (error instanceof TooTangled || error instanceof RangeError) return undefined;
    throw error;
  }
}

function placeOf(node: Node): Place & { source: string } {
  const { file, lines } = node.unit.parsed;
  const line = lineOf(node);
  return { file, line, source: sourceLine(lines, line) };
}

/** One to a line. */
function ranked(suspicions: readonly Suspicion[], trace: readonly Place[]): Trap[] {
  const traps = suspicions.map(({ cause, at, fit, message }) => ({
    cause,
    title: TITLES[cause],
    ...placeOf(at),
    message,
    isSure: fit === 'sure',
  }));
  const rank = ({ isSure, cause }: Trap): number => (isSure ? 0 : CAUSES.length) + CAUSES.indexOf(cause);
  const isOnTrace = (trap: Trap): number => Number(trace[0]?.file === trap.file && trace[0].line === trap.line);
  const byLine = new Map<string, Trap>();
  for (const trap of traps.sort((a, b) => rank(a) - rank(b) || isOnTrace(b) - isOnTrace(a))) {
    const key = `${trap.file}:${trap.line}`;
    if (!byLine.has(key)) byLine.set(key, trap);
  }
  return [...byLine.values()];
}
