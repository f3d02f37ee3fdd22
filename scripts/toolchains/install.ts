import { existsSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { ROOT } from "../repo/workspace.ts";

const DEBIAN =
  "bubblewrap socat git git-lfs make gcc default-jdk-headless curl openssl sqlite3 postgresql python3-venv openssh-client";
/** Debian lacks uv, and its cargo is too old for a sparse registry. This Python stays off PATH, as those of uv do. */
const CONDA = { uv: "uv", rust: "cargo", python: "python3" };

export function prefixOf(name: keyof typeof CONDA): string {
  return path.join(ROOT, ".toolchain/trial", name);
}

export async function installToolchains(): Promise<void> {
  const missing: string[] = [];
  for (const name of DEBIAN.split(" ")) {
    const { stdout } = await execa("dpkg-query", ["--status", name], { reject: false });
    if (!stdout.includes("install ok installed")) missing.push(name);
  }
  const asRoot = process.getuid?.() === 0 ? "env" : "sudo";
  for (const words of missing.length > 0 ? [["update"], ["install", "--yes", ...missing]] : []) {
    await execa(asRoot, ["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet=2", ...words], { stdio: "inherit" });
  }

  for (const name of Object.keys(CONDA) as (keyof typeof CONDA)[]) {
    if (existsSync(path.join(prefixOf(name), "bin", CONDA[name]))) continue;
    console.error(`Installing ${name} into .toolchain with micromamba`);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await execa("micromamba", ["create", "--yes", "--quiet", "--prefix", prefixOf(name), ...channel, name]);
  }
}
