// One handout as HTML. Whatever its Markdown holds, the result runs nothing and fetches nothing.
import type { Handout, Picture } from '@ludus/runner/project';
import { Marked, type RendererObject } from '#marked';
import type { HandoutDrawing } from './drawing.js';
import { headingsIn, plainText, targetOf } from './markdown.js';

const ON_THE_WEB = /^(https?:\/\/|mailto:)/i;
/** Pictures that follow each other share one block, and stand side by side. */
const BETWEEN_PICTURES = /(?<=```picture\n\d+)\n```\s*```picture\n/g;
const BLANK = /_{8,}/g;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function pageName(handout: string): string {
  return handout.replace(/\.md$/i, '.html');
}

/** `names` are those of all the handouts. A link to one of them leads to its page. */
export function article(
  { name, markdown, parts }: Handout,
  names: ReadonlySet<string>,
  drawing: HandoutDrawing,
): string {
  const anchors = headingsIn(markdown).map(({ anchor }) => anchor);
  const pictures = parts.filter((part) => typeof part !== 'string');

  const link = (href: string, content: string): string => {
    const target = targetOf(href, name);
    if (!target && !ON_THE_WEB.test(href)) return content;
    const own = target && names.has(target.file) ? href.replace(/\.md(?=$|[#?])/i, '.html') : href;
    return `<a href="${escapeHtml(own)}">${content}</a>`;
  };
  const figure = (picture: Picture): string => {
    const drawn = drawing.draw(picture);
    const label = escapeHtml(picture.caption.replace(/[`*]/g, '') || 'A picture of the game');
    const body =
      drawn === undefined
        ? `<pre tabindex="0">${escapeHtml(picture.text)}</pre>`
        : `<div role="img" aria-label="${label}"><div class="drawing ${picture.kind}" inert>${drawn}</div></div>`;
    const caption =
      picture.caption && `<figcaption>${marked.parseInline(picture.caption, { async: false })}</figcaption>`;
    return `<figure>${body}${caption}</figure>`;
  };
  const renderer: RendererObject = {
    html({ text, block }) {
      const shown = escapeHtml(text.replace(/<!--[^]*?-->/g, '').trim());
      return block && shown ? `<p>${shown}</p>\n` : shown;
    },
    // After a raw <pre> or <script>, the library passes text through as it is.
    text: (token) => ('escaped' in token && token.escaped ? escapeHtml(token.text) : false),
    heading({ depth, tokens }) {
      return `<h${depth} id="${escapeHtml(anchors.shift() ?? '')}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      return link(href, this.parser.parseInline(tokens));
    },
    image({ href, tokens }) {
      const words = escapeHtml(plainText(tokens));
      const isAtHand = targetOf(href, name) !== undefined || /^data:image\//i.test(href);
      return isAtHand ? `<img src="${escapeHtml(href)}" alt="${words}">` : link(href, words || escapeHtml(href));
    },
    code({ text, lang }) {
      const row = lang === 'picture' ? text.split(' ').flatMap((index) => pictures[Number(index)] ?? []) : [];
      if (row.length > 0) return `<div class="figures">${row.map(figure).join('')}</div>\n`;
      return `<pre tabindex="0"${text.includes('\n') ? '' : ' class="line"'}><code>${escapeHtml(text)}</code></pre>\n`;
    },
  };
  const marked = new Marked({ renderer });
  const source = parts.map((part) =>
    typeof part === 'string' ? part : `\`\`\`picture\n${pictures.indexOf(part)}\n\`\`\``,
  );
  return marked
    .parse(source.join('').replace(BETWEEN_PICTURES, ' '), { async: false })
    .replaceAll('<table>', '<div class="table" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>')
    .replace(/<pre[^]*?<\/pre>|<code>.*?<\/code>|<[^>]*>|[^<]+/g, (piece) =>
      piece.startsWith('<') ? piece : piece.replace(BLANK, '<span class="blank"></span>'),
    );
}
