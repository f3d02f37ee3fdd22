import { existsSync, readFileSync } from "node:fs";
import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import { backendOf } from "./start.ts";
import { trySandbox } from "./trial.ts";
import { SandboxUnavailable } from "./unavailable.ts";
import { userFolder } from "./view/version-managers.ts";

const NO_HOST = { written: "none.invalid", host: "none.invalid", subdomains: false, port: undefined };

export async function diagnose(
  chosen: Sandbox["backend"],
  baseEnv: Environment,
  withNetwork: boolean,
): Promise<{ ok: boolean; detail: string }> {
  const backend = backendOf(chosen);
  const network = withNetwork ? [NO_HOST] : [];
  // A right inside the workspace is mounted by its descriptor, which an old bubblewrap cannot do.
  const rights = { paths: [{ path: "/usr", access: "read" as const }], absentNames: [], variables: [], stamp: "" };
  try {
    const sandbox = { ...rights, workspace: "/", privateFolders: [userFolder(baseEnv)], network, backend };
    await trySandbox({ cwd: "/", baseEnv }, sandbox);
    return { ok: true, detail: `${backend} started a sandbox${withNetwork ? ", with a proxy for listed hosts" : ""}.` };
  } catch (error) {
    const reason = error instanceof SandboxUnavailable ? error.reason : (error as Error).message;
    return { ok: false, detail: [`${backend} cannot start a sandbox: ${reason}`, ...remedy(reason)].join(" ") };
  }
}

/** How to mend what a back end complained of. `setting` reads one of the kernel's. */
export function remedy(reason: string, setting: (name: string) => string | undefined = kernelSetting): string[] {
  if (reason.startsWith("bwrap was not")) return ["Install bubblewrap, as with `sudo apt install bubblewrap`."];
  if (reason.includes("socat")) return ["Install socat, as with `sudo apt install socat`."];
  if (reason.startsWith("srt was not")) return ["Run `npm install --global @anthropic-ai/sandbox-runtime`."];
  if (reason.includes("Unknown option")) return ["Update bubblewrap: it needs 0.10, or your system's latest fix."];
  if (!/namespace|uid map|RTM_NEWADDR|not permitted|Permission denied/i.test(reason)) return [];

  if (setting("kernel/apparmor_restrict_unprivileged_userns") === "1") {
    return [
      "AppArmor restricts user namespaces here, as Ubuntu does from 24.04. As root, write",
      "`abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }` to /etc/apparmor.d/bwrap,",
      "and run `apparmor_parser -r /etc/apparmor.d/bwrap`.",
    ];
  }
  if (setting("kernel/unprivileged_userns_clone") === "0") {
    return ["User namespaces are turned off. Run `sudo sysctl kernel.unprivileged_userns_clone=1`."];
  }
  if (setting("user/max_user_namespaces") === "0") {
    return ["User namespaces are turned off. Run `sudo sysctl user.max_user_namespaces=15000`."];
  }
  const isContainer = existsSync("/.dockerenv") || existsSync("/run/.containerenv");
  return [
    isContainer
      ? "This container forbids user namespaces."
      : "Something forbids user namespaces, as containers often do.",
    "Docker allows them with `--security-opt seccomp=unconfined --security-opt apparmor=unconfined",
    "--security-opt systempaths=unconfined`.",
  ];
}

function kernelSetting(name: string): string | undefined {
  try {
    return readFileSync(`/proc/sys/${name}`, "utf8").trim();
  } catch {
    return undefined;
  }
}
