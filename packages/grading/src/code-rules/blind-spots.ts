import { partsOf, type Naming } from './naming.js';
import type { Use } from './outline.js';
import type { Resolver } from './resolver.js';

/** A use through which code may reach something that it does not name. */
export interface BlindSpot {
  readonly use: Use;
  /** Carries on from "Line 3 of player.py". */
  readonly what: string;
  /** The part of the library that it cannot leave, as with `Math[name]`. */
  readonly within?: readonly string[];
}

export function blindSpots(resolver: Resolver, naming: Naming): BlindSpot[] {
  const { project } = resolver;
  const reflection = project.language.reflection.map(partsOf);
  const spotAt = (use: Use): BlindSpot[] => {
    const { expression } = use;
    if (expression.kind === 'call') {
      const isComputed = expression.args[0]?.kind !== 'text';
      const loads = isComputed && resolver.resolve(expression.callee).some((value) => resolver.isLoader(value));
      return loads ? [{ use, what: 'imports a module whose name is worked out as the code runs' }] : [];
    }
    if (expression.kind === 'item') {
      const libraries = resolver.resolve(expression.of).filter((value) => value.kind === 'library');
      const what = 'looks up a name that is worked out as the code runs';
      return libraries.flatMap(({ path }) =>
        expression.byName || path.length === 0 ? [{ use, what, within: path }] : [],
      );
    }
    // Outside Java, a method that is called `eval` is not the built-in.
    const startsWith = (first: string | undefined): boolean =>
      project.language.name === 'java' ||
      resolver.resolve(expression).some((value) => value.kind === 'library' && value.path[0] === first);
    const name = reflection.find((parts) => startsWith(parts[0]) && naming.match(parts, use) === 'yes');
    return name ? [{ use, what: `uses ${name.join('.')}, which can run code that it does not name` }] : [];
  };
  return [...project.reached].flatMap(({ parsed, uses }) =>
    project.isProvided(parsed.file) ? [] : uses.flatMap(spotAt),
  );
}
