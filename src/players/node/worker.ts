import { parentPort } from 'node:worker_threads';
import { startSearchWorker } from '../search-worker.ts';

parentPort?.on(
  'message',
  startSearchWorker((report) => parentPort?.postMessage(report)),
);
