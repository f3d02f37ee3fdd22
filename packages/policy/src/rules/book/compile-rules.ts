import path from "node:path";
import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { realLocation } from "@crystal-tools/files";
import { parseRules } from "@crystal-tools/manifest/rules";
import { isJsonObject } from "@crystal-tools/schema";
import { type FencedPath, fencePaths } from "../../fence/arguments.ts";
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
  const isProtected = (one: FencedPath): boolean =>
    [one.path, path.resolve(workspace, one.written)].some(book.protectedPaths.covers);
  return {
    notes,
    async judge(tool, { caller, arguments: args }) {
      // A model's arguments often arrive as JSON text, in which no rule would find anything.
      if (!isJsonObject(args)) return failedVerdict(["The arguments must be an object."]);
      const fenced = await fencePaths(args, tool.pathArguments ?? [], fence);
      if ("invalid" in fenced) return failedVerdict([fenced.invalid]);
      const verdict = await book.judge(tool, { caller, ...fenced });
      // A host learns of a protected path from its own fence. Here only the verdict can tell.
      const hit = fenced.paths.find(isProtected);
      if (!hit || verdict.decision === "deny" || verdict.decision === "ask") return verdict;
      return { ...verdict, decision: "ask", reasons: [`${hit.property}: ${hit.path} is a protected path.`] };
    },
  };
}
