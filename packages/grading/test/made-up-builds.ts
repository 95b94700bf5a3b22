// Stands in for the runner's builds. A submission's folder is the name of what it builds to.
import type { BuildSettings } from '@ludus/runner';

export const builds: { location: unknown; settings: BuildSettings }[] = [];

export async function buildProgram(location: string, settings: BuildSettings) {
  builds.push({ location, settings });
  const { name } = settings;
  if (location === 'no-java') throw new Error('Java is not installed.');
  if (location === 'broken') {
    const trace = [{ file: 'player.py', line: 3 }];
    const fault = { kind: 'no-start', code: 'no-player', message: 'There is no code in broken.', trace };
    return { name, hash: location, fault };
  }
  return { name, hash: location, language: 'python', bytes: location === 'large' ? 2001 : 2000 };
}
