import { decodeText, type PlayerFiles } from '@ludus/runner';
import { isMarkdown } from '@ludus/runner/project';
import { FOLDERS } from '../course/course-folder.js';
import { headingsIn, targetOf, tokensIn } from '../handouts/markdown.js';

/** The links and pictures in the handouts and the README that lead nowhere. Lines are those of the student's copy. */
export function brokenLinks(all: PlayerFiles): string[] {
  const handouts = [...all].filter(
    ([name]) => name === 'README.md' || (name.startsWith(`${FOLDERS.handouts}/`) && isMarkdown(name)),
  );
  return handouts.flatMap(([name, content]) => {
    const text = decodeText(content).replace(/\r\n?/g, '\n');
    let searched = 0;
    return tokensIn(text).flatMap((token) => {
      if (!['link', 'image', 'code', 'codespan'].includes(token.type)) return [];
      // Tokens have no places, but they come in order. Code is followed too, since it may look just like a link.
      const [start = ''] = token.raw.split('\n');
      const found = text.indexOf(start, searched);
      if (found !== -1) searched = found + (token.type === 'code' ? Math.min(token.raw.length, text.length) : 1);
      if (!('href' in token)) return [];
      const line = text.slice(0, found === -1 ? searched : found).split('\n').length;
      const problem = problemOf(String(token.href), name, all);
      const what = token.type === 'image' ? 'the picture' : 'the link to';
      return problem === undefined ? [] : `${name}, line ${line}: ${what} ${token.href} ${problem}.`;
    });
  });
}

function problemOf(href: string, from: string, all: PlayerFiles): string | undefined {
  const target = targetOf(href, from);
  if (!target) return undefined;
  const { file, anchor } = target;
  const content = all.get(file);
  if (!content) {
    const folder = file.replace(/\/?$/, '/');
    const isFolder = folder === './' || [...all.keys()].some((name) => name.startsWith(folder));
    return isFolder ? undefined : `is broken: students get no file ${file}`;
  }
  const markdown = isMarkdown(file) ? content : all.get(file.replace(/\.html$/, '.md'));
  if (anchor === '' || !markdown || !/\.(md|html)$/i.test(file)) return undefined;
  const isThere = headingsIn(decodeText(markdown)).some((heading) => heading.anchor === anchor);
  return isThere ? undefined : `is broken: ${file} has no such heading`;
}
