import type { Environment } from "@crystal-tools/contract/runner";
import type { TemporaryFiles } from "../../supervision/temporary-files.ts";
import type { Confining } from "../backend.ts";
import { requireHelper } from "../helper.ts";

/** A sandbox has a network of its own. socat listens in it, and carries each connection to the proxy's socket. */
export interface Relay {
  readonly socat: string;
  /** Where the proxy listens, outside the sandbox. */
  readonly socket: string;
}

/** The same socket, as the sandbox sees it. */
export const RELAY_SOCKET = "/run/sandbox/proxy";
const PORT = 61_080;
const PROXY = `http://127.0.0.1:${PORT}`;

/** What sends curl, git, Python and Node to the relay, for loopback addresses too. */
export const PROXY_VARIABLES: Environment = {
  http_proxy: PROXY,
  https_proxy: PROXY,
  HTTP_PROXY: PROXY,
  HTTPS_PROXY: PROXY,
  no_proxy: undefined,
  NO_PROXY: undefined,
  NODE_USE_ENV_PROXY: "1",
};

// Starts socat, waits until it listens, and then becomes the program. The program's words are never read as a script.
const SCRIPT = `{
  trap '' PIPE
  "$1" -d -d TCP4-LISTEN:${PORT},bind=127.0.0.1,fork,nodelay,backlog=128 UNIX-CONNECT:${RELAY_SOCKET} 2>&1 &
} </dev/null 2>/dev/null | {
  while read -r line; do
    case $line in *" listening on "*) exit 0 ;; esac
    last=$line
  done
  echo "The program did not run, because socat failed: $last" >&2
  echo "Run crystal-tools doctor to see how to mend that." >&2
  exit 1
} && shift && exec "$@"`;

/** Starts the proxy of a sandbox that lists hosts. Any other needs none. */
export async function startRelay(
  confining: Confining,
  env: Environment,
  files: TemporaryFiles,
): Promise<Relay | undefined> {
  const { network } = confining.sandbox;
  if (network === "*" || network.length === 0) return undefined;
  const relay = { socat: requireHelper("socat", env, confining.sandbox), socket: `${files.folder()}/proxy` };
  const { startProxy } = await import("../network/proxy.ts");
  await startProxy({ path: relay.socket }, confining, env);
  return relay;
}

/** The words that go before the program. */
export function relayPrefix({ socat }: Relay): string[] {
  return ["/bin/sh", "-c", SCRIPT, "sh", socat];
}
