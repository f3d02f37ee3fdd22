import { homedir } from "node:os";
import path from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { realLocation, statIfPresent } from "@crystal-tools/files";
import { parseNetworkRule } from "@crystal-tools/manifest/internal";
import { ORIGIN_FILE } from "@crystal-tools/sets/internal";
import type { Job } from "../work/job.ts";

/**
 * Where install scripts and builds run. They can write one folder and download over HTTPS. They cannot change what the
 * set may do, nor see its own settings for npm.
 */
export function buildSandbox(
  { installation }: Job,
  directory: string,
  more: { readonly read?: readonly string[]; readonly hosts?: readonly string[]; readonly variables?: string[] } = {},
): Sandbox {
  const folder = realLocation(directory);
  const { backend } = installation.config.crystalTools.sandbox ?? {};
  const present = (names: string[], access: "read" | "hidden"): Sandbox["paths"] =>
    names
      .map((name) => path.join(folder, name))
      .filter((file) => statIfPresent(file, { follow: false })?.isFile())
      .map((file) => ({ path: file, access }));
  return {
    workspace: folder,
    trustedDirectory: folder,
    paths: [
      ...(more.read ?? []).map((file) => ({ path: file, access: "read" as const })),
      { path: folder, access: "write" },
      ...present(["tools.json", "tools.lock.json", ORIGIN_FILE], "read"),
      ...present([".npmrc"], "hidden"),
    ],
    privateFolders: [homedir(), installation.home].map(realLocation),
    absentNames: [],
    network: ["*:443", ...(more.hosts ?? [])].map(parseNetworkRule).filter((rule) => typeof rule !== "string"),
    variables: more.variables ?? [],
    backend,
    stamp: "",
  };
}
