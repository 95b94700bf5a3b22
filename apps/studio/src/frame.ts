// The frame in which a studio file's workers run. It is sandboxed, so it has an origin of its own and no storage, and
// its policy, which the workers inherit, allows no connection.

/** The page's policy holds in the frame too, and so has to allow this much. */
export const WORKER_POLICY = { scripts: "'unsafe-eval' 'wasm-unsafe-eval'", workers: 'worker-src blob:' };

export const FRAME_SCRIPT = `addEventListener('message', ({ source, data: { script, start }, ports }) => {
  if (source === parent) new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))).postMessage(start, [...ports]);
}, { once: true });`;

export const FRAME_PAGE =
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' ${WORKER_POLICY.scripts}; ${WORKER_POLICY.workers}">` +
  `<script>${FRAME_SCRIPT}</script>`;
