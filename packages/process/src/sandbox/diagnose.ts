import { existsSync, readFileSync } from "node:fs";
import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import { printedBy } from "../supervision/printed-by.ts";
import { backendOf } from "./backend.ts";
import { requireHelper } from "./helper.ts";
import { trySandbox } from "./trial.ts";
import { SandboxUnavailable } from "./unavailable.ts";
import { userFolder } from "./user-folder.ts";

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
    const version = backend === "bubblewrap" ? await bubblewrapVersion(baseEnv, sandbox) : undefined;
    const started = `${version ? `${backend} ${version}` : backend} started a sandbox${withNetwork ? ", with a proxy for listed hosts" : ""}.`;
    return { ok: true, detail: [started, ...(version ? versionWarning(version) : [])].join(" ") };
  } catch (error) {
    const reason = error instanceof SandboxUnavailable ? error.reason : (error as Error).message;
    return { ok: false, detail: [`${backend} cannot start a sandbox: ${reason}`, ...remedy(reason)].join(" ") };
  }
}

async function bubblewrapVersion(env: Environment, sandbox: Sandbox): Promise<string | undefined> {
  const printed = await printedBy(requireHelper("bwrap", env, sandbox), ["--version"], { cwd: "/", env: {} });
  return /\d+\.\d+(\.\d+)?/.exec(printed ?? "")?.[0];
}

export function versionWarning(version: string): string[] {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major > 0 || minor >= 12) return [];
  return [
    "Warning: before 0.12.0, bubblewrap can be led out through a link while it sets up (CVE-2026-87766).",
    "Update it, unless your system's package has that fix.",
  ];
}

/** How to mend what a back end complained of. `setting` reads one of the kernel's. */
export function remedy(reason: string, setting: (name: string) => string | undefined = kernelSetting): string[] {
  if (reason.startsWith("bwrap was not")) return ["Install bubblewrap, as with `sudo apt install bubblewrap`."];
  if (reason.includes("socat")) return ["Install socat, as with `sudo apt install socat`."];
  if (reason.startsWith("srt was not")) return ["Run `npm install --global @anthropic-ai/sandbox-runtime`."];
  if (reason.includes("Unknown option")) return ["Update bubblewrap, to 0.12.0 or later."];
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
