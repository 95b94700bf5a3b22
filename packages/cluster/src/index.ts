export type { ClusterSettings } from './connection.js';
export { openClusterPool } from './pool.js';
export { startWorker, type WorkerSettings } from './worker.js';
