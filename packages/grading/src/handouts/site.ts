// The handouts as web pages. Each works alone, from a folder, with no network and no script.
import path from 'node:path';
import { plural } from '@ludus/core';
import { LAB_SHEET, type Handout, type ProjectCourse } from '@ludus/runner/project';
import { article, escapeHtml, pageName } from './article.js';
import type { HandoutDrawing } from './drawing.js';
import { headingsIn } from './markdown.js';
import { SITE_CSS } from './style.js';

const INDEX = 'index.md';
// Browsers disagree on whether a file beside the page is 'self'.
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' file: data:; base-uri 'none'";

export interface Site {
  readonly course: ProjectCourse;
  readonly handouts: readonly Handout[];
  readonly drawing: HandoutDrawing;
}

/** By their paths from `handouts`. A course's own index.md takes the place of our front page. */
export function sitePages(site: Site): Map<string, string> {
  const { handouts, drawing } = site;
  const names = new Set(handouts.map(({ name }) => name));
  const links = handouts.filter(({ name }) => name !== INDEX).map((one) => ({ name: one.name, title: titleOf(one) }));
  const pages = handouts.map((handout) => {
    const { name } = handout;
    const body = navigation(site, links, name) + main(name, article(handout, names, drawing));
    return [pageName(name), page(site, titleOf(handout), body)] as const;
  });
  const front = page(site, 'Handouts', navigation(site, links, INDEX) + main(INDEX, frontPage(site)));
  return new Map([[pageName(INDEX), front], ...pages]);
}

/** One handout, with no way to any other. */
export function lonePage(site: Site, handout: Handout): string {
  return page(site, titleOf(handout), main(handout.name, article(handout, new Set(), site.drawing)));
}

export function titleOf({ name, markdown }: Handout): string {
  return headingsIn(markdown)[0]?.text || name.replace(/\.md$/i, '');
}

function courseTitle({ course }: Site): string {
  return escapeHtml(course.title ?? course.game.title);
}

function addressOf(name: string, from: string): string {
  const relative = path.posix.relative(`/${path.posix.dirname(from)}`, `/${pageName(name)}`);
  return escapeHtml(relative.split('/').map(encodeURIComponent).join('/'));
}

function page(site: Site, title: string, body: string): string {
  const css = SITE_CSS + (body.includes('class="drawing') ? site.drawing.css : '');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeHtml(title)} · ${courseTitle(site)}</title>
<style>${css.replace(/<(?=\/style)/gi, '\\3c ')}</style>
</head>
<body>
${body}
</body>
</html>
`;
}

function main(name: string, content: string): string {
  return `<main${name === LAB_SHEET ? ' class="sheet"' : ''}>\n${content}</main>`;
}

function navigation(site: Site, links: readonly { name: string; title: string }[], current: string): string {
  const link = (name: string, words: string): string =>
    `<a href="${addressOf(name, current)}"${name === current ? ' aria-current="page"' : ''}>${words}</a>`;
  const items = links.map(({ name, title }) => `<li>${link(name, escapeHtml(title))}</li>`);
  return `<nav aria-label="Handouts">\n<p>${link(INDEX, courseTitle(site))}</p>\n<ul>\n${items.join('\n')}\n</ul>\n</nav>\n`;
}

function frontPage(site: Site): string {
  const { course, handouts } = site;
  const link = (handout: Handout): string =>
    `<a href="${addressOf(handout.name, INDEX)}">${escapeHtml(titleOf(handout))}</a>`;
  const cards = handouts.flatMap((handout) => {
    const found = course.stages.find(({ number }) => number === handout.stage);
    if (!found) return [];
    const { stage, settings, due } = found;
    const facts = `${plural(settings.points, 'point')}${due === undefined ? '' : ` · due on ${due}`}`;
    return `<li>${link(handout)}<p>${escapeHtml(stage.goal)}</p><small>${escapeHtml(facts)}</small></li>`;
  });
  const rules = handouts.find(({ name }) => name === 'rules.md');
  const others = handouts.filter((one) => one.stage === undefined && one !== rules);
  const work = course.gamePackage.track === 'engine' ? 'the referee of' : 'a program that plays';
  const start = rules ? `Read <a href="${pageName(rules.name)}">the rules</a>, and then take` : 'Take';
  return [
    `<h1>${courseTitle(site)}</h1>`,
    `<p>You are going to write ${work} ${escapeHtml(course.game.title)}, a step at a time. ${start} the stages in order.</p>`,
    `<ol class="stages">\n${cards.join('\n')}\n</ol>`,
    ...(others.length > 0
      ? ['<h2>More to read</h2>', `<ul>${others.map((one) => `<li>${link(one)}</li>`).join('')}</ul>`]
      : []),
  ].join('\n');
}
