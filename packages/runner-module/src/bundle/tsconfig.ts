import { readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { JsonObject } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import { isJsonObject } from "@crystal-tools/manifest";
import { parse } from "jsonc-parser";
import type { FileTracker } from "../inputs/file-tracker.ts";
import { textOf } from "./sources.ts";

export interface Tsconfig {
  readonly compilerOptions: JsonObject;
  /** The absolute paths that `paths` offers for a specifier, best first. */
  readonly aliasesOf: (specifier: string) => string[];
}

/** Reads the set's own `tsconfig.json`, if it has one. `extends` is not followed: it may lead out of the set. */
export function readTsconfig(root: string, tracker: FileTracker): Tsconfig {
  const file = join(root, "tsconfig.json");
  const isOwn = tracker.track(file)?.isFile() && isInside(root, realpathSync.native(file));
  const config: unknown = isOwn ? parse(textOf(readFileSync(file))) : undefined;
  const options = isJsonObject(config) && isJsonObject(config.compilerOptions) ? config.compilerOptions : {};
  const { paths, baseUrl, ...compilerOptions } = options;
  const base = resolve(root, typeof baseUrl === "string" ? baseUrl : ".");
  const patterns = Object.entries(isJsonObject(paths) ? paths : {}).sort(([a], [b]) => precision(b) - precision(a));

  function aliasesOf(specifier: string): string[] {
    return patterns.flatMap(([pattern, targets]) => {
      const star = matchStar(pattern, specifier);
      if (star === undefined || !Array.isArray(targets)) return [];
      const code = targets.filter(
        (target): target is string => typeof target === "string" && !/\.d\.[cm]?ts$/.test(target),
      );
      return code.map((target) => resolve(base, target.split("*").join(star)));
    });
  }
  return { compilerOptions, aliasesOf };
}

function precision(pattern: string): number {
  return pattern.includes("*") ? pattern.indexOf("*") : Number.MAX_SAFE_INTEGER;
}

/** What the pattern's `*` stands for, if the specifier matches. */
function matchStar(pattern: string, specifier: string): string | undefined {
  const [before = "", after] = pattern.split("*");
  if (after === undefined) return pattern === specifier ? "" : undefined;
  const rest = specifier.slice(before.length);
  return specifier.startsWith(before) && rest.endsWith(after) ? rest.slice(0, rest.length - after.length) : undefined;
}
