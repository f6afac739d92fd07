import type { Checked } from './check.ts';
import { WORDS } from './words.ts';

/** Milliseconds after which a check is given up. The limits on a game file should end it long before. */
const PATIENCE = 30_000;

let worker: Worker | undefined;

/** Checks a draft on another thread, so that typing never waits. Ask for one at a time. */
export async function checkAside(text: string): Promise<Checked> {
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const thread = worker;
  let timer: number | undefined;
  try {
    return await new Promise((resolve, reject) => {
      thread.onmessage = ({ data }) => resolve(data);
      thread.onerror = () => reject(new Error(WORDS.notChecked));
      timer = window.setTimeout(() => reject(new Error(WORDS.notChecked)), PATIENCE);
      thread.postMessage(text);
    });
  } catch (error) {
    thread.terminate();
    worker = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
