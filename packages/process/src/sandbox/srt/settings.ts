import { readdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { anyHolds } from "../../paths.ts";
import { isSystem } from "../view/system.ts";
import type { Access, View } from "../view/view.ts";

/** The folders at the top that srt's own needs, or macOS's programs do. */
const ALSO_SYSTEM = ["/dev", "/proc", "/sys", "/System", "/Library", "/Applications", "/private"];

/** srt's settings for a view. It leaves reading open unless told otherwise, so every other folder at the top is denied. */
export function settingsFor(view: View, sandbox: Sandbox, proxyPort: number | undefined): object {
  const having = (...wanted: Access[]): string[] =>
    [...view.entries].flatMap(([path, access]) => (wanted.includes(access) ? path : []));
  const top = readdirSync("/", { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? `/${entry.name}` : [],
  );
  const others = top.filter((folder) => !isSystem(folder) && !ALSO_SYSTEM.includes(folder));
  const closed = [...others, realpathSync("/tmp"), realpathSync(tmpdir()), ...sandbox.privateFolders];
  const writable = new Set(having("write"));
  return {
    // Hosts are left to our proxy, so that the rules and the refusals are the same as with bubblewrap.
    network: { allowedDomains: [], deniedDomains: [], httpProxyPort: proxyPort },
    filesystem: {
      denyRead: [...new Set(closed.filter((folder) => !view.decides(folder))), ...having("hidden", "blank")],
      allowRead: having("read", "write").filter(
        (path) => !isSystem(path) || sandbox.paths.some((right) => right.path === path),
      ),
      allowWrite: [...writable],
      denyWrite: having("read", "hidden").filter((path) => anyHolds(writable, path)),
    },
  };
}
