import type { CheckResult } from './check.ts';
import { WORDS } from './words.ts';

/**
 * Seconds after which a thread is taken to be lost. That says nothing about the draft, whose own limits count work. They
 * are counted one by one, so that time in which the tab was frozen or the machine asleep is left out.
 */
const TIMEOUT = 30;

let worker: Worker | undefined;

/** Checks a draft on another thread, so that typing never waits. Ask for one at a time. */
export async function checkInWorker(text: string): Promise<CheckResult> {
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const thread = worker;
  let timer: number | undefined;
  try {
    return await new Promise((resolve, reject) => {
      thread.onmessage = ({ data }) => resolve(data);
      thread.onerror = () => reject(new Error(WORDS.notChecked));
      let waited = 0;
      timer = window.setInterval(() => ++waited === TIMEOUT && reject(new Error(WORDS.notChecked)), 1000);
      thread.postMessage(text);
    });
  } catch (error) {
    thread.terminate();
    worker = undefined;
    throw error;
  } finally {
    clearInterval(timer);
  }
}
