import { parentPort, workerData } from 'node:worker_threads';
import { rate } from '@ludus/tournament';

parentPort?.postMessage(rate(...(workerData as Parameters<typeof rate>)));
