const TICK_MS = 50;

/**
 * Like `setTimeout`, but it counts ticks of the event loop instead of reading a clock. Time in which the host was
 * stopped or busy is then held against no set, and a reply that waits to be read comes first. Gives a way to cancel.
 */
export function countdown(ms: number, onEnd: () => void): () => void {
  let left = ms;
  const ticker = setInterval(() => {
    left -= TICK_MS;
    if (left > 0) return;
    clearInterval(ticker);
    onEnd();
  }, TICK_MS);
  return () => clearInterval(ticker);
}

/** Waits for `work`, but for no more than `ms` by a countdown. */
export function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const cancel = countdown(ms, resolve);
    const done = (): void => {
      cancel();
      resolve();
    };
    work.then(done, done);
  });
}
