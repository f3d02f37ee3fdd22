const LONGEST_MESSAGE = 65_536;
const WINDOW_MS = 1000;
/** In characters. Each message also counts for what it costs to pass on, however short it is. */
const BUDGET = { window: 4 * 2 ** 20, message: 128 };

/** Passes on what a set logs, up to a budget for each second. The rest is dropped, and a message counts it. */
export function boundedLog(log: (text: string) => void): (text: string) => void {
  let windowStart = Number.NEGATIVE_INFINITY;
  let spent = 0;
  let dropped = 0;

  function reportDropped(): void {
    if (dropped > 0) log(`[${dropped} log ${dropped === 1 ? "message" : "messages"} dropped: the set logs too much]`);
    dropped = 0;
  }

  return (given) => {
    const now = performance.now();
    if (now - windowStart >= WINDOW_MS) {
      reportDropped();
      [windowStart, spent] = [now, 0];
    }
    const text = shortened(given);
    spent += text.length + BUDGET.message;
    if (spent <= BUDGET.window) log(text);
    else if (dropped++ === 0) setTimeout(reportDropped, WINDOW_MS).unref();
  };
}

/** Cuts a long message back to the end of a word: the host could not recognize the first half of a secret. */
export function shortened(text: string): string {
  if (text.length <= LONGEST_MESSAGE) return text;
  const longestWord = 4096;
  let end = LONGEST_MESSAGE;
  while (end > LONGEST_MESSAGE - longestWord && /\S/.test(text.charAt(end))) end--;
  return `${text.slice(0, end).toWellFormed()} [cut]`;
}
