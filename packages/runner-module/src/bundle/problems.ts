import { resolve } from "node:path";
import type { Problem } from "@crystal-tools/contract/runner";
import type { Message } from "esbuild";
import type { LocatedSet } from "../set.ts";
import { type Sources, withoutMark } from "./sources.ts";
import { VIRTUAL } from "./virtual-modules.ts";

export type BundlerError = Pick<Message, "text" | "location" | "detail">;

/** One of the bundler's errors, at the author's own file, line and column. */
export function problemOf({ text, location: at }: BundlerError, set: LocatedSet, sources: Sources): Problem {
  const file = at && !at.file.startsWith(`${VIRTUAL}:`) ? resolve(set.root, withoutMark(at.file)) : undefined;
  // esbuild counts a column in bytes, from 0.
  const before = at ? Buffer.from(at.lineText).toString("utf8", 0, at.column).length : 0;
  return {
    level: "error",
    code: "compile-failed",
    message: withoutMark(text).replaceAll(`${VIRTUAL}:`, ""),
    location:
      at && file
        ? { file, line: at.line, column: before + 1 - (at.line === 1 ? sources.preludeLength(file) : 0) }
        : { file: set.entry },
  };
}
