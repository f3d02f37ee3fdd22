/** In the sandbox's own network, so it is free. */
const PORT = 61_080;
export const RELAY_URL: string = `http://127.0.0.1:${PORT}`;
export const RELAY_FAILED = "socat did not start";

// Starts socat, waits until it listens, and then becomes the program. The program's words are never read as a script.
const SCRIPT = `{ trap '' PIPE; "$1" -d -d TCP4-LISTEN:${PORT},bind=127.0.0.1,fork,nodelay,backlog=128 "UNIX-CONNECT:$2" 2>&1 & } </dev/null 2>/dev/null |
  { while read -r line; do case $line in *" listening on "*) exit; esac; said=$line; done; echo "${RELAY_FAILED}: $said" >&2; exit 1; } &&
  shift 2 && exec "$@"`;

/** The words that go before a program, to carry its connections to the proxy's socket. */
export function relayPrefix(socat: string, socket: string): string[] {
  return ["/bin/sh", "-c", SCRIPT, "sh", socat, socket];
}
