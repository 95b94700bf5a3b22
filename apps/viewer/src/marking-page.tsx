import type { Marking } from '@ludus/grading';
import { InlineJson } from './components/inline.js';
import { markingAssets } from './page-assets.js';
import { Page, renderPage } from './page.js';

/**
 * The page on which people mark. It posts each `MarkingRequest` to its own address, where a `MarkingSession` has to
 * answer. With a `bundle` it needs no server, keeps the marks in the browser, and gives them as a sheet. `back` is the
 * address of a page to link back to.
 */
export function markingPage(bundle?: Marking.MarkingBundle, back?: string): string {
  return renderPage(
    <Page title="Marking" {...markingAssets()}>
      <div id="marking" data-back={back}>
        {bundle && <InlineJson value={bundle} />}
        <noscript>Open this page in a browser with JavaScript to mark.</noscript>
      </div>
    </Page>,
  );
}
