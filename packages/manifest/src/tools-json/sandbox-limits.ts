import type { Sandbox } from "@crystal-tools/contract/runner";
import type { Fields } from "../fields.ts";

const KEYS = ["memoryMb", "processes"] as const;
const MOST = 4_194_304;

/** Reads `limits`, in a manifest or in `crystalTools.sandbox`. A wrong value fails `fields`. */
export function readLimits(fields: Fields): Sandbox["limits"] {
  const section = fields.section("limits", KEYS);
  if (!section) return undefined;
  for (const key of Object.keys(section.written)) {
    if (KEYS.some((known) => section.at(known).at(-1) === key)) continue;
    const message = 'This limits nothing. The limits are "memoryMb" and "processes".';
    section.report({ level: "warning", code: "unknown-limit", message, at: [...section.at(), key] });
  }
  return { memoryMb: section.integer("memoryMb", 1, MOST), processes: section.integer("processes", 1, MOST) };
}
