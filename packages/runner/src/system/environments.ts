// Python's virtual environments, which students keep beside their code under any name.

/** What `python -m venv`, virtualenv and uv put beside pyvenv.cfg. With `python -m venv .` the student's code is there too. */
const PARTS =
  /^(pyvenv\.cfg|CACHEDIR\.TAG|bin|Scripts|include|share|etc|man|lib64|lib\/(python|pypy)\d[^/]*|lib\/site-packages)(?=\/|$)/i;
/** Nobody has more, and every name is compared with each. */
const MOST = 50;

/**
 * Looks for environments among these paths, in which a folder's ends in a slash. The function that it gives tells
 * which environment, or which part of one, a path belongs to.
 */
export function findEnvironments(names: readonly string[]): (name: string) => string | undefined {
  const foldersBefore = (marker: RegExp): string[] =>
    [...new Set(names.flatMap((name) => (marker.test(name) ? name.slice(0, name.search(marker)) : [])))].slice(0, MOST);
  const hasModule = (folder: string): boolean =>
    names.some((name) => name.startsWith(folder) && /^[^/]+\.py$/i.test(name.slice(folder.length)));
  const roots = foldersBefore(/(?<=^|\/)pyvenv\.cfg$/);
  const wholes = [
    ...foldersBefore(/(?<=\/)conda-meta\//),
    // Part of one may have been deleted or left out of a zip. A package of the student's own has modules.
    ...foldersBefore(/(?<=(^|\/)venv\/)/i).filter((folder) => !hasModule(folder)),
  ];
  return (name) => {
    const whole = wholes.find((folder) => name.startsWith(folder));
    if (whole !== undefined) return whole.slice(0, -1);
    for (const root of roots) {
      const part = name.startsWith(root) ? PARTS.exec(name.slice(root.length))?.[0] : undefined;
      if (part !== undefined) return root + part;
    }
    return undefined;
  };
}
