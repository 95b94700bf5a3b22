import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { GamePackage } from '@ludus/runner';
import { InlineJson, InlineScript, Page, renderPage, scriptWithView } from '@ludus/viewer';
import { FRAME_SCRIPT, WORKER_POLICY } from './frame.js';
import type { StudioData } from './wire.js';
import type { Packed } from './worker/payload.js';

function asset(name: string): string {
  return readFileSync(new URL(`../dist/${name}`, import.meta.url), 'utf8');
}

/** With `packed`, it runs players itself. Without, it asks the server that it came from. */
export function studioPage(data: StudioData, gamePackage: GamePackage, packed?: Packed & { notices: string }): string {
  const script = scriptWithView(gamePackage, asset('web/app.js'));
  const frame = `'sha256-${createHash('sha256').update(FRAME_SCRIPT).digest('base64')}'`;
  const reach =
    (packed ? ` ${frame} ${WORKER_POLICY.scripts}; ${WORKER_POLICY.workers}` : '') +
    (packed && data.arena === undefined ? '' : "; connect-src 'self'");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; script-src 'sha256-${script.hash}'${reach}`;
  // The app comes before the rest, so that it runs while the browser is still reading that.
  return renderPage(
    <Page title={`${data.title} · Ludus studio`} css={asset('web/app.css')} policy={policy}>
      <div id="studio">
        <InlineJson value={data} />
        <noscript>The studio needs JavaScript. Allow it for this page, or open the page in another browser.</noscript>
      </div>
      <InlineScript code={script.code} />
      {Object.entries(packed ?? {}).map(([name, text]) => (
        <script type="text/plain" data-packed={name}>
          {text}
        </script>
      ))}
    </Page>,
  );
}
