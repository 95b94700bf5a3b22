// Stands in for the runner's builds. A submission's folder is the name of what it builds to.
import type { BuildSettings } from '@ludus/runner';

export const builds: { location: unknown; settings: BuildSettings }[] = [];

/** What is wrong with the made-up machine. Each number counts down as it strikes. */
export const trouble = { knownGood: 0, damage: 0, flakyBuild: 0 };

export async function buildKnownGood(language: string, { anew }: { anew?: boolean }) {
  if (trouble.knownGood-- > 0) throw new Error('The disk is full.');
  return { name: 'known good', hash: anew ? 'known-good-anew' : 'known-good', language, bytes: 1 };
}

export const isIntact = (): boolean => !(trouble.damage-- > 0);

export async function buildProgram(location: string, settings: BuildSettings) {
  builds.push({ location, settings });
  const { name } = settings;
  if (location === 'no-java') throw new Error('Java is not installed.');
  if (location === 'broken') {
    const trace = [{ file: 'player.py', line: 3 }];
    const fault = { kind: 'no-start', code: 'no-player', message: 'There is no code in broken.', trace };
    return { name, hash: location, fault };
  }
  if (location === 'fickle') {
    const fault = { kind: 'no-start', code: 'compile-error', message: `Error ${builds.length}.` };
    return { name, hash: location, language: 'java', fault };
  }
  if (location === 'misspelt' || trouble.flakyBuild-- > 0)
    return {
      name,
      hash: location,
      language: 'java',
      fault: { kind: 'no-start', code: 'compile-error', message: 'No.' },
    };
  if (location === 'newer')
    return {
      name,
      hash: location,
      language: 'python',
      bytes: 1,
      runtime: 'Python 3.13.0',
      newerRuntime: 'Install 3.10.',
    };
  return { name, hash: location, language: 'python', bytes: location === 'large' ? 2001 : 2000 };
}
