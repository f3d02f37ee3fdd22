import fs from "node:fs";
import path from "node:path";
import { runProcess } from "@crystal-tools/process";
import { type World, world } from "test-kit";
import { contextIn } from "../calls.ts";

const SRT = path.join(import.meta.dirname, "../../node_modules/@anthropic-ai/sandbox-runtime/dist/cli.js");

/** A world whose user has a private file, with srt and the sandbox's other programs on its PATH. */
export function confinedWorld(backend = "bubblewrap") {
  const w = world();
  const diary = w.write("user/diary.txt", "private\n");
  w.link("srt/srt", fs.realpathSync(SRT));
  const helpers = ["bwrap", "socat", "rg"].flatMap(
    (name) => process.env.PATH.split(":").find((folder) => fs.existsSync(path.join(folder, name))) ?? [],
  );
  const folders = [...(backend === "srt" ? [w.at("srt")] : []), "/usr/bin", "/bin", ...helpers];
  const env: Record<string, string> = { HOME: w.user, PATH: [...new Set(folders)].join(":") };
  const rights = (more: object = {}): any => ({ ...rightsIn(w), backend, ...more });

  /** Runs a script in the sandbox, or with `sandbox: undefined` outside it. */
  function sh(script: string, call: object = {}, context: object = {}) {
    const described = { program: "/bin/sh", args: ["-c", script], directory: w.at("set"), sandbox: rights(), ...call };
    return runProcess(described, contextIn(w, { env, textLimit: 10_000, ...context }));
  }
  return { ...w, diary, env, rights, sh, free: (script: string) => sh(script, { sandbox: undefined }) };
}

function rightsIn({ workspace, user, home }: World) {
  const paths = [{ path: workspace, access: "write" }];
  return { workspace, paths, privateFolders: [user, home], absentNames: [], network: [], variables: [], stamp: "" };
}

export function hostRule(url: string) {
  const { host, hostname, port } = new URL(url);
  return { written: host, host: hostname, subdomains: false, port: Number(port) };
}
