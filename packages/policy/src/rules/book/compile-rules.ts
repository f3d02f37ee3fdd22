import path from "node:path";
import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { realLocation } from "@crystal-tools/files";
import { parseRules } from "@crystal-tools/manifest/rules";
import { fencePaths } from "../../fence/arguments.ts";
import { createFence } from "../../fence/fence.ts";
import { RuleBook } from "./rule-book.ts";
import type { RuleSubject, RuleVerdict } from "./types.ts";
import { failedVerdict } from "./verdict.ts";

export interface CompiledRules {
  /** The file's errors and warnings. With an error, every call is denied. */
  readonly notes: readonly Note[];
  /** Resolves the call's path arguments, and gives the rules' verdict on it. */
  judge(tool: RuleSubject, call: { readonly caller: string; readonly arguments: JsonObject }): Promise<RuleVerdict>;
}

/** Makes the content of one `rules.json` ready to judge calls, with no host. Its `allow` rules are taken as trusted. */
export function compileRules(
  content: Uint8Array | string,
  options: { readonly workspace: string; readonly file?: string },
): CompiledRules {
  const workspace = realLocation(path.resolve(options.workspace));
  const { declared, notes } = parseRules(content, options.file ?? "rules.json");
  const source = { rules: [], protectedPaths: [], tests: [], ...declared, name: "embedder", notes } as const;
  const book = new RuleBook([source], { workspace });
  const fence = createFence({ workspace });
  return {
    notes,
    async judge(tool, { caller, arguments: args }) {
      const fenced = await fencePaths(args, tool.pathArguments ?? [], fence);
      return "invalid" in fenced ? failedVerdict([fenced.invalid]) : book.judge(tool, { caller, ...fenced });
    },
  };
}
