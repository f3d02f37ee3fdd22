import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Rolldown } from "tsdown";

const PREFACE = "This package is bundled with the packages below, each under its own licence.";

/** Writes the licence of every third-party package in the bundle beside it. */
export function notices(remark = ""): Rolldown.Plugin {
  return {
    name: "notices",
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
      const folders = modules.flatMap((id) => /^[^\0].*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
      if (folders.length === 0) return;
      const sections = [...new Set([...new Set(folders)].map(noticeOf))].sort();
      const source = `${[`${PREFACE}\n${remark}`.trim(), ...sections].join(`\n\n${"-".repeat(80)}\n`)}\n`;
      this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.txt", source });
    },
  };
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(path.join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const texts =
    files.length > 0 ? files.sort().map(read) : [`It ships no licence file. See https://spdx.org/licenses/${license}`];
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
