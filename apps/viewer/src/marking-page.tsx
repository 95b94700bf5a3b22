import type { Marking } from '@ludus/grading';
import { InlineJson } from './components/inline.js';
import { markingAssets } from './page-assets.js';
import { Page, renderPage } from './page.js';

/**
 * The page on which people mark. It posts each `MarkingRequest` to its own address, where a `MarkingSession` has to
 * answer. With a `bundle` it needs no server, keeps the marks in the browser, and gives them as a sheet.
 */
export function markingPage(bundle?: Marking.MarkingBundle): string {
  return renderPage(
    <Page title="Marking" {...markingAssets()}>
      <div id="marking">
        {bundle && <InlineJson value={bundle} />}
        <noscript>Open this page in a browser with JavaScript to mark.</noscript>
      </div>
    </Page>,
  );
}
