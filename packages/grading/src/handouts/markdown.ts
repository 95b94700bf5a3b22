// Reading a handout's Markdown: its headings, and where its links lead.
import path from 'node:path';
import { Marked, type Token, type Tokens } from '#marked';

export interface Heading {
  readonly depth: number;
  readonly text: string;
  /** As GitHub and editors make it, so that one link works in the Markdown and on the page. */
  readonly anchor: string;
}

export function tokensIn(markdown: string): Token[] {
  const marked = new Marked();
  const all: Token[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => void all.push(token));
  return all;
}

export function headingsIn(markdown: string): Heading[] {
  const seen = new Map<string, number>();
  return tokensIn(markdown)
    .filter((token): token is Tokens.Heading => token.type === 'heading')
    .map(({ depth, tokens }) => {
      const text = plainText(tokens);
      const slug = text
        .toLowerCase()
        .replace(/[^\p{L}\p{N}\p{M} _-]/gu, '')
        .replaceAll(' ', '-');
      const earlier = seen.get(slug) ?? 0;
      seen.set(slug, earlier + 1);
      return { depth, text, anchor: earlier === 0 ? slug : `${slug}-${earlier}` };
    });
}

export function plainText(tokens: readonly Token[]): string {
  return tokens
    .map((token) => ('tokens' in token && token.tokens ? plainText(token.tokens) : 'text' in token ? token.text : ' '))
    .join('');
}

/** The file that a link in the file `from` leads to. Undefined for an address on the web, or of any other kind. */
export function targetOf(href: string, from: string): { file: string; anchor: string } | undefined {
  // A browser skips spaces and control characters, and takes a backslash for a slash.
  if (/^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(href.replace(/[\s\p{Cc}]/gu, ''))) return undefined;
  const [, file = '', anchor = ''] = /^([^#?]*)[^#]*#?(.*)$/s.exec(href) ?? [];
  const whole = file.startsWith('/') ? file : path.posix.join(path.posix.dirname(from), decoded(file));
  return { file: file === '' ? from : whole, anchor: decoded(anchor) };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
