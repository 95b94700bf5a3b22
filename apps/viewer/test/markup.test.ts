// The text of pages, with no browser.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseReplay, playBack, unwrap } from '@ludus/core';
import { build } from 'esbuild';
import { h } from 'preact';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../../../tooling/test/ludus.js';
import { html, page, Page, progressChartSvg, renderPage, replayPage, replayWidget } from '../src/index.js';
import { install } from './tournaments.js';

const HOSTILE = '"><img src=x onerror=alert(1)></title></script><!--';
const loaded = await install('quoridor');
const stored = readFileSync(path.join(REPOSITORY, 'tooling/test/stored/replays/quoridor.json'), 'utf8');
const playback = unwrap(playBack(loaded.game, unwrap(parseReplay(stored))));

test("a page's policy has the hash of its script as it stands in the page", () => {
  const text = replayPage(loaded, playback);
  const [, script = ''] = /<script>(.+)<\/script><\/body>/s.exec(text) ?? [];
  expect(script).toContain('&&');
  expect(text).toContain(`script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`);
});

test("a name can end neither the title nor a widget's data, and arrives whole", () => {
  const text = replayPage(loaded, playback, { names: [HOSTILE, 'b'] });
  expect(text).not.toContain('<img src=x');
  const [, data = ''] = /<script type="application\/json">(.*?)<\/script>/s.exec(text) ?? [];
  expect(JSON.parse(data).film.names).toEqual([HOSTILE, 'b']);
});

test('a chart has a point for the start and for each generation, under a title that stays text', () => {
  const svg = progressChartSvg({ title: HOSTILE, values: [5, 10], baseline: 0, range: { low: 0, high: 10, step: 5 } });
  expect(svg).toContain('<polyline points="70,340 380,195 690,50"');
  expect(svg).toContain('&lt;img src=x');
  expect(svg).not.toContain('<img');
});

test('the deprecated templates escape all but their own markup', () => {
  const items = [0, false, null, undefined, html`<br />`] as const;
  expect(html`<p>${`<&>"'`}${items}</p>`.markup).toBe('<p>&#60;&#38;&#62;&#34;&#39;0<br /></p>');
});

test('the deprecated page is the same page, around the very markup that it is given', () => {
  const settings = { title: HOSTILE, gamePackage: loaded.gamePackage, css: 'p > b {}' };
  const drawn = renderPage(h(Page, { ...settings, children: h('p', null, 'costs $$ or $`') }));
  expect(page({ ...settings, body: html`<p>costs $$ or $\`</p>` })).toBe(drawn);
  const widget = replayWidget(loaded, playback, { at: 2 });
  expect(widget.markup).toMatch(/^<div data-ludus><script type="application\/json">.*"at":2/);
  expect(page({ title: '', body: widget })).toContain(`<body>${widget.markup}</body>`);
});

test("the reports' components bundle for a browser", async () => {
  const { metafile } = await build({
    absWorkingDir: path.join(REPOSITORY, 'apps/viewer'),
    entryPoints: ['src/reports/feedback.tsx', 'src/reports/class-report.tsx'],
    bundle: true,
    platform: 'browser',
    outdir: 'unwritten',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const packages = Object.keys(metafile.inputs).flatMap((file) => /packages\/(\w+)\//.exec(file)?.[1] ?? []);
  // The last two come by their portable entries: a module of Node's would have stopped the build.
  expect([...new Set(packages)].sort()).toEqual(['core', 'grading', 'runner']);
});
