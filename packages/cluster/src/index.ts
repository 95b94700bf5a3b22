export type { ClusterSettings } from './connection.js';
export { openClusterPool, type ClusterPoolSettings } from './pool.js';
export { startWorker, type RunningWorker, type WorkerSettings } from './worker.js';
