import type { ProcessCall } from "@crystal-tools/process";

const NAMES_INPUT = /\/dev\/stdin\b|\/(?:dev|proc\/self)\/fd\/0\b/;
const NAMES_OUTPUT = /\/dev\/std(?:out|err)\b|\/(?:dev|proc\/self)\/fd\/[12]\b/;

/** A file, because opening a named pipe again would wait for a writer. */
const INPUT_FROM_FILE = 'exec <"$CRYSTAL_STDIN"; ';

const [OUT, ERR] = ['"$OPENCRABS_PARAMS.out"', '"$OPENCRABS_PARAMS.err"'];
/** A subshell starts each `cat`, so that `wait` does not wait for it. It outlasts SIGTERM to pass on the last words. */
const OUTPUT_THROUGH_PIPES =
  `mkfifo -m 600 ${OUT} ${ERR} && { (trap '' TERM; cat ${OUT} & cat ${ERR} >&2 &); ` +
  `exec >${OUT} 2>${ERR}; rm ${OUT} ${ERR}; }; `;

/**
 * Node connects a child by sockets, which Linux cannot open as `/dev/stderr` and the like. A script that has such a
 * name in its text first moves those streams to something that can be opened. That shares its first line, to keep
 * line numbers. Other scripts are spared the extra processes.
 */
export function withNamedStreams(
  script: string,
  stdin: string,
): { readonly script: string } & Pick<ProcessCall, "stdin" | "temporaryFiles"> {
  if (process.platform !== "linux") return { script, stdin };
  const relayed = NAMES_OUTPUT.test(script) ? OUTPUT_THROUGH_PIPES + script : script;
  if (stdin === "" || !NAMES_INPUT.test(script)) return { script: relayed, stdin };
  return { script: INPUT_FROM_FILE + relayed, temporaryFiles: { CRYSTAL_STDIN: stdin } };
}
