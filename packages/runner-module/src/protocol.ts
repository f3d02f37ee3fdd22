import type { ToolContext } from "@crystal-tools/contract";
import type { Answer, Traits } from "@crystal-tools/contract/adapter";
import type { Gap, JsonObject } from "@crystal-tools/contract/runner";

// What the host and the runtime in a context, its guest, say to each other under either isolation.

/** The id of loading. */
export const LOADING = 0;

/** Other work counts from 1, and a read-only call's id is negative, so that what it leaves running can be told apart. */
export function workId(count: number, readOnly: boolean): number {
  return readOnly ? -count : count;
}

export function isReadOnly(id: number): boolean {
  return id < 0;
}

export type Facts = Omit<ToolContext, "signal" | "progress">;

export type Request =
  | { readonly type: "load"; readonly types: readonly string[] | undefined }
  | {
      readonly type: "invoke";
      readonly tool: string;
      readonly args: JsonObject;
      readonly facts: Facts;
      readonly images: boolean;
      readonly textLimit: number;
    }
  | { readonly type: "classify"; readonly tool: string; readonly args: JsonObject; readonly facts: Facts }
  | { readonly type: "ping" };

/** Sent as the JSON text of `[id, message]`: one string is the cheapest thing to copy into a context. */
export type Message = Request | { readonly type: "abort"; readonly name: string; readonly message: string };

/** A string is the text of a call that succeeded, or the JSON of any other answer. The host trusts no reply's shape. */
export type Reply = string | (Answer & { readonly gap?: Gap }) | { readonly thrown: Thrown };

export interface Thrown {
  readonly message: string;
  readonly stack?: string;
}

/** What loading finds. A tool's members are as the author wrote them, so any may be wrong. */
export interface Exports {
  readonly names: readonly string[];
  readonly tools: readonly ExportedTool[];
}

export interface ExportedTool extends Traits {
  /** Each export that holds this tool. */
  readonly exportedAs: readonly string[];
  readonly name?: unknown;
  readonly description?: unknown;
  readonly schema?: unknown;
  readonly outputSchema?: unknown;
  /** Why it has no schemas. */
  readonly schemaFault?: unknown;
}

/** A bundle is the source of this function. */
export type BundledSet = (link: Link, require?: (id: string) => unknown) => Promise<void>;

export interface Link {
  /** The contract, or a built-in module. */
  provide(name: string): unknown;
  /** Hears the entry's exports. */
  exported(namespace: Readonly<Record<string, unknown>>): void;
  /** Only in a process. */
  readonly packages?: Packages;
}

/** Has Node load a file of a package, by its absolute path. */
export interface Packages {
  require(file: string): unknown;
  import(file: string): Promise<void>;
  /** An ES module's namespace. One that `import` has not loaded is loaded now, without waiting. */
  imported(file: string): unknown;
}

export const CONTRACT = "@crystal-tools/contract";

/** The built-in modules that an isolate has. */
export const ISOLATE_BUILTINS = [
  "buffer",
  "crypto",
  "events",
  "fs",
  "fs/promises",
  "module",
  "os",
  "path",
  "path/posix",
  "process",
  "stream",
  "stream/promises",
  "stream/web",
  "string_decoder",
  "timers",
  "timers/promises",
  "tty",
  "url",
  "util",
  "util/types",
  "zlib",
] as const;

export const USE_A_PROCESS =
  'For all of Node, still confined, add "isolation": "process", "sandbox": true to tools.json.';
