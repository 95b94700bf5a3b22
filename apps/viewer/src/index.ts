export type { Installed } from './film.js';
export { html, type Content, type Html } from './html.js';
export type { LivePlayer } from './live-match.js';
export { LiveTable, type Link } from './live-table.js';
export { page } from './page.js';
export { failurePage, failureSection, replayPage, replayWidget, type ShownFailure } from './replay-page.js';
export { classReport, feedbackPage } from './reports/index.js';
export { openSite, type Address, type Site } from './site.js';
