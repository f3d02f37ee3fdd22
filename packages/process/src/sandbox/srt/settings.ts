import { readdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { allowsHost, type Sandbox } from "@crystal-tools/contract/runner";
import { anyHolds } from "@crystal-tools/files";
import { loopbackAddresses } from "../network/addresses.ts";
import { isSystem } from "../view/system.ts";
import type { Access, View } from "../view/view.ts";

/** The folders at the top that srt's own needs, or macOS's programs do. */
const ALSO_SYSTEM = ["/dev", "/proc", "/sys", "/System", "/Library", "/Applications", "/private"];

/** srt lets every sandbox write these, and so reach one another. On Linux they lie in the /tmp that is closed. */
const ALWAYS_WRITABLE = ["/tmp/claude", "/private/tmp/claude"];

/** srt's settings for a view. It leaves reading open unless told otherwise, so every other folder at the top is denied. */
export function settingsFor(
  view: View,
  sandbox: Sandbox,
  proxyPort: number | undefined,
  system: NodeJS.Platform,
): object {
  const having = (...wanted: Access[]): string[] =>
    [...view.entries].flatMap(([path, access]) => (wanted.includes(access) ? path : []));
  const top = readdirSync("/", { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? `/${entry.name}` : [],
  );
  const others = top.filter((folder) => !isSystem(folder) && !ALSO_SYSTEM.includes(folder));
  const closed = [...others, realpathSync("/tmp"), realpathSync(tmpdir()), ...sandbox.privateFolders];
  const writable = new Set(having("write"));
  const { network } = sandbox;
  // On macOS, the right to listen on loopback comes only with that to connect to every port there.
  const reachesLoopback = ["localhost", "127.0.0.1"].some((host) => allowsHost(network, host, 0));
  const direct = network === "*" ? [] : network.filter(({ tcp, host }) => tcp && loopbackAddresses(host).length > 0);
  return {
    // Hosts are left to our proxy, so that the rules and the refusals are the same as with bubblewrap.
    network: {
      allowedDomains: [],
      deniedDomains: [],
      httpProxyPort: proxyPort,
      allowLocalBinding: reachesLoopback,
      allowLocalPorts: direct.map(({ port }) => port),
    },
    // On macOS, Go verifies certificates through trustd. That can also make requests, so it is only for a tool that may.
    enableWeakerNetworkIsolation: network.length > 0,
    filesystem: {
      denyRead: [...new Set(closed.filter((folder) => !view.decides(folder))), ...having("hidden", "blank")],
      allowRead: having("read", "write").filter(
        (path) => !isSystem(path) || sandbox.paths.some((right) => right.path === path),
      ),
      allowWrite: [...writable],
      denyWrite: [
        ...having("read", "hidden").filter((path) => anyHolds(writable, path)),
        ...ALWAYS_WRITABLE.filter((path) => system !== "linux" && view.accessAt(path) !== "write"),
      ],
    },
  };
}
