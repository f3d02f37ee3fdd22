import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { isInstalled, SANDBOX_PROGRAMS, whyNoSandbox } from "../../test/kit/src/sandbox.ts";
import { ROOT } from "./workspace.ts";

const TOOLCHAIN = path.join(ROOT, ".toolchain");

/** Installs what the sandbox's tests lack, from conda-forge if it can. Says why they still cannot run, if so. */
export async function setUpSandbox(): Promise<string | undefined> {
  const missing = Object.entries({ ...SANDBOX_PROGRAMS, uv: "uv" }).filter(([program]) => !isInstalled(program));
  const conda = ["micromamba", "mamba", "conda"].find(isInstalled);
  if (process.platform === "linux" && conda) {
    for (const [program, name] of missing) await install(conda, program, name);
  }
  return whyNoSandbox() ?? (isInstalled("uv") ? undefined : "those of Python packages need uv");
}

async function install(conda: string, program: string, name: string): Promise<void> {
  console.log(`Installing ${name} into .toolchain with ${conda}`);
  const prefix = path.join(TOOLCHAIN, name);
  // scripts/env has this folder on PATH.
  const link = path.join(TOOLCHAIN, "bin", program);
  for (const stale of [prefix, link]) fs.rmSync(stale, { recursive: true, force: true });
  const args = [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "--channel",
    "conda-forge",
    name,
  ];
  const { failed } = await execa(conda, args, { stdio: ["ignore", "ignore", "inherit"], reject: false });
  if (!failed) fs.symlinkSync(path.join(prefix, "bin", program), link);
}
