import type { Readable } from "node:stream";

const LONGEST_UNFINISHED_LINE = 65_536;
const UNFINISHED_LINE_MS = 50;

/** Logs what a pipe carries in whole lines where it can, since the host could not redact a secret that came in halves. */
export function logLines(pipe: Readable, log: (text: string) => void): void {
  let unfinished = "";
  let timer: NodeJS.Timeout | undefined;
  function flush(): void {
    clearTimeout(timer);
    if (unfinished !== "") log(unfinished);
    unfinished = "";
  }
  pipe.on("error", flush).on("close", flush);
  pipe.setEncoding("utf8").on("data", (text: string) => {
    clearTimeout(timer);
    const end = text.lastIndexOf("\n");
    if (end >= 0) {
      // The first line apart, so that no message is longer than the pipe's chunks and gets cut.
      const first = unfinished === "" ? -1 : text.indexOf("\n");
      if (first >= 0) log(unfinished + text.slice(0, first));
      if (end > first) log(text.slice(first + 1, end));
      unfinished = "";
    }
    unfinished += text.slice(end + 1);
    if (unfinished.length >= LONGEST_UNFINISHED_LINE) flush();
    else if (unfinished !== "") timer = setTimeout(flush, UNFINISHED_LINE_MS).unref();
  });
}
