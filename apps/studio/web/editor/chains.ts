// Reads expressions such as `setup.goals[seat].pop()` out of code whose strings and comments have been blanked.

export type Link =
  { readonly kind: 'name'; readonly name: string } | { readonly kind: 'call' | 'index'; readonly inside: string };

export const NAME = '[\\p{L}_$][\\p{L}\\p{N}_$]*';
const LINK = new RegExp(`^(?:\\s*[?!]?\\.\\s*)?(${NAME})`, 'u');
const FARTHEST = 500;

/** The chain that the code begins with, and the code after it. */
export function readChain(code: string): { links: Link[]; rest: string } {
  const links: Link[] = [];
  let rest = code
    .slice(0, FARTHEST)
    .trimStart()
    .replace(/^new\s+([\w.]+)(<[^()]*>)?/, '$1');
  for (;;) {
    const named = LINK.exec(rest);
    const end = /^[([]/.test(rest) ? matching(rest, 0, 1) : undefined;
    if (named) links.push({ kind: 'name', name: named[1] ?? '' });
    else if (end === undefined) return { links, rest };
    else links.push({ kind: rest.startsWith('(') ? 'call' : 'index', inside: rest.slice(1, end) });
    rest = rest.slice(named ? named[0].length : (end ?? 0) + 1).replace(/^!(?!=)/, '');
  }
}

/** The text of the chain that ends at `end`. */
export function chainBefore(code: string, end: number): string {
  let start = end;
  while (start > 0 && end - start < FARTHEST) {
    const letter = code.charAt(start - 1);
    if (letter === ')' || letter === ']') {
      const opening = matching(code, start - 1, -1);
      if (opening === undefined) break;
      start = opening;
    } else if (code.endsWith('...', start)) break;
    else if (/[\p{L}\p{N}_$.]/u.test(letter) || (/[?!]/.test(letter) && code[start] === '.')) start--;
    else if (/\s/.test(letter) && /^\s*\./.test(code.slice(start, end + 1))) start--;
    else break;
  }
  return code.slice(start, end).trim();
}

function matching(code: string, from: number, step: 1 | -1): number | undefined {
  let depth = 0;
  for (let at = from; at >= 0 && at < code.length && Math.abs(at - from) < FARTHEST; at += step) {
    if ('([{'.includes(code.charAt(at))) depth++;
    if (')]}'.includes(code.charAt(at))) depth--;
    if (depth === 0) return at;
  }
  return undefined;
}
