import { readFileSync, realpathSync } from "node:fs";
import type { Socket } from "node:net";
import type { Environment, NetworkRule } from "@crystal-tools/contract/runner";
import type { TemporaryFiles } from "../../supervision/temporary-files.ts";
import type { Confining } from "../backend.ts";
import { requireHelper } from "../helper.ts";
import { loopbackAddresses } from "../network/addresses.ts";
import { Listeners } from "../network/listen.ts";
import { createProxy } from "../network/proxy.ts";
import { Router } from "../network/router.ts";
import { createForwarder } from "../network/tcp.ts";
import { DialBack } from "./dial-back.ts";

/** A sandbox has a network of its own. socat listens in it, and carries each connection to a socket of the host's. */
export interface Relay {
  readonly socat: string;
  /** For bubblewrap, after the other mounts. */
  readonly options: readonly string[];
  /** What sends curl, git, Python, Node and Java to the proxy, for loopback addresses too. */
  variables(env: Environment): Environment;
  /** The words that go before the program. `fd` is a pipe, below 10, whose other end goes to `attach`. */
  prefix(fd: number): string[];
  attach(pipe: Socket): void;
  /** How many of the sandbox's processes are the relay's, just now. */
  processes(): number;
}

/** The folder of the host's sockets, as the sandbox sees it. */
const SOCKETS = "/run/sandbox/relay";
const PORT = 61_080;
const PROXY = `http://127.0.0.1:${PORT}`;
const JAVA = ["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${PORT}`);
const VARIABLES: Environment = {
  http_proxy: PROXY,
  https_proxy: PROXY,
  HTTP_PROXY: PROXY,
  HTTPS_PROXY: PROXY,
  no_proxy: undefined,
  NO_PROXY: undefined,
  NODE_USE_ENV_PROXY: "1",
};

export async function startRelay(confining: Confining, env: Environment, files: TemporaryFiles): Promise<Relay> {
  const { sandbox, cleanup } = confining;
  const socat = requireHelper("socat", env, sandbox);
  const folder = files.folder();
  const listeners = new Listeners(cleanup);
  const dialBack = new DialBack(folder, listeners);
  const router = new Router(confining, env, (address, port) => dialBack.dial(address, port));
  await listeners.listen(createProxy(router), { path: `${folder}/0` });

  const { ports, names } = standIns(sandbox.network === "*" ? [] : sandbox.network.filter((rule) => rule.tcp));
  for (const [index, rule] of [...ports.values()].entries()) {
    await listeners.listen(createForwarder(rule, confining), { path: `${folder}/${index + 1}` });
  }
  const listening = [listenOn("127.0.0.1", PORT), ...ports.keys()];
  return {
    socat,
    options: ["--ro-bind", folder, SOCKETS, ...(names.size > 0 ? hostsFile(names, files) : [])],
    variables: ({ JAVA_TOOL_OPTIONS }) => ({
      ...VARIABLES,
      JAVA_TOOL_OPTIONS: [JAVA_TOOL_OPTIONS, ...JAVA, "-Dhttp.nonProxyHosts="].filter(Boolean).join(" "),
    }),
    prefix: (fd) => ["/bin/sh", "-c", scriptFor(listening, fd), "sh", socat],
    attach: (pipe) => dialBack.attach(pipe),
    processes: () => listening.length + 1 + listeners.clients.size + dialBack.active,
  };
}

/** Where socat listens in each host's stead. A name gets a loopback address of its own, so that two can share a port. */
function standIns(rules: readonly NetworkRule[]): { ports: Map<string, NetworkRule>; names: Map<string, string> } {
  const [ports, names] = [new Map<string, NetworkRule>(), new Map<string, string>()];
  for (const rule of rules) {
    const [loopback] = rule.host.endsWith(".localhost") ? [] : loopbackAddresses(rule.host);
    const next = names.size + 1;
    if (!loopback && !names.has(rule.host)) names.set(rule.host, `127.61.${next >> 8}.${next & 255}`);
    ports.set(listenOn(loopback ?? (names.get(rule.host) as string), rule.port as number), rule);
  }
  return { ports, names };
}

function listenOn(address: string, port: number): string {
  return `TCP${address.startsWith("[") ? 6 : 4}-LISTEN:${port},bind=${address},fork,nodelay,backlog=128`;
}

/** Lays the names over /etc/hosts, in place of any lines that it has for them. */
function hostsFile(names: ReadonlyMap<string, string>, files: TemporaryFiles): string[] {
  const file = realpathSync("/etc/hosts");
  const others = readFileSync(file, "utf8").replace(/\S+/g, (word) => (names.has(word.toLowerCase()) ? "" : word));
  const lines = Array.from(names, ([name, address]) => `${address} ${name}\n`);
  return ["--ro-bind", files.file(lines.join("") + others), file];
}

/**
 * Starts socat on each port and the loop of `DialBack`, waits until all listen, and then becomes the program. No text of
 * a manifest's is in it. `-t` is how long socat waits for a reply after a half-close, which by default is half a second.
 */
function scriptFor(listening: readonly string[], fd: number): string {
  const starts = listening.map(
    (address, index) => `"$1" -d -d -t 86400 '${address}' UNIX-CONNECT:${SOCKETS}/${index} 2>&1 ${fd}<&- &`,
  );
  return `{
  trap '' PIPE
  ${starts.join("\n  ")}
  exec >/dev/null
  while read -r id server <&${fd}; do
    ( { "$1" -t 86400 "TCP:$server,nodelay" "UNIX-CONNECT:${SOCKETS}/dial-$id" || echo "$id" >&${fd}; } & )
  done &
} </dev/null 2>/dev/null | {
  left=${listening.length}
  while read -r line; do
    case $line in *" listening on "*) [ $((left -= 1)) = 0 ] && exit 0 ;; esac
    last=$line
    case $line in *"] E "*) break ;; esac
  done
  echo "The program did not run, because socat failed: $last" >&2
  echo "Run crystal-tools doctor to see how to mend that." >&2
  exit 1
} && shift && exec "$@" ${fd}<&-`;
}
