const TICK_MILLISECONDS = 100;

/**
 * A time limit on waiting for another program. It counts ticks of the event loop, so time in which this process was
 * blocked or paused, and could not have read an answer, is left out. Returns the function that cancels it.
 */
export function deadline(milliseconds: number, onMissed: () => void): () => void {
  let left = milliseconds;
  const timer = setInterval(() => {
    left -= TICK_MILLISECONDS;
    if (left > 0) return;
    clearInterval(timer);
    onMissed();
  }, TICK_MILLISECONDS);
  return () => clearInterval(timer);
}
