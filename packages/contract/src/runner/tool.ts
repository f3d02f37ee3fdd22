import type { Authority, Awaitable, JsonObject, JsonValue, Risk } from "../vocabulary.ts";
import type { Environment } from "./confinement.ts";
import type { CallContext, ClassifyContext } from "./context.ts";
import type { FieldPath } from "./note.ts";

export type Catalog = "plan" | "work";

/** What an author declares: follow the mode, skip the prompt for ordinary calls, or always prompt. */
export type AuthorApproval = "inherit" | "always" | "ask";

export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  /** A JSON Schema of an object. */
  readonly schema: JsonObject;
  /** A JSON Schema of an object. A success whose `data` does not fit it is a failure. */
  readonly outputSchema?: JsonObject;
  /** A name for people to read. */
  readonly title?: string;
  /** MCP's hints, for a client to show. They allow nothing. */
  readonly hints?: {
    readonly destructiveHint?: boolean;
    readonly idempotentHint?: boolean;
    readonly openWorldHint?: boolean;
  };
}

export interface ToolSettings {
  /** Replaces the set's. */
  readonly catalogs?: readonly Catalog[];
  /** Replaces the set's. */
  readonly approval?: AuthorApproval;
  /** Properties that go through the path fence, and arrive as resolved absolute paths. */
  readonly pathArguments?: readonly string[];
  /** The tool changes nothing, which an isolate or the sandbox enforces. Replaces the set's. */
  readonly readOnly?: boolean;
  /** Lowers the limit on a result's characters. Replaces the set's. */
  readonly maxOutput?: number;
  /** Replaces the set's. */
  readonly timeoutSeconds?: number | "unlimited";
}

/** A call's hooks run in the order given here. */
export interface Tool extends ToolSettings {
  readonly definition: ToolDefinition;
  /** Where the manifest declares the tool, for the host's notes. */
  readonly at?: FieldPath;
  /** The tool is hidden from a model that takes no images. */
  readonly needsImages?: boolean;
  /** Integers beyond 2^53 arrive as `JSON.rawJSON` values, which `JSON.stringify` writes digit for digit. */
  readonly exactIntegers?: boolean;
  readonly rateLimit?: RateLimit;
  /** The environment variables that it is known to read, for whoever sets up the host's process. It grants nothing. */
  readonly variables?: readonly string[];
  /** What arguments are validated against, where that takes more than the schema that a model is shown. */
  readonly acceptedSchema?: JsonObject;
  /** The tool itself gives an absent property its schema's `default`, as zod does. Rules then count on it. */
  readonly fillsDefaults?: boolean;
  /** For each argument that opens a `{{#section}}`, whether a value keeps it. Rules read such a value as `true` too. */
  readonly switches?: ReadonlyMap<string, (value: JsonValue | undefined) => boolean>;

  /** Runs before validation, in place of the host's rule that `null` for an optional property means absent. */
  normalize?(args: JsonObject): { readonly arguments: JsonObject } | { readonly invalid: string };
  /** Says why valid arguments, with their paths resolved, still cannot be used. The call is then `invalid`. */
  check?(args: JsonObject): string | undefined;
  /** The runner's own rating of a call. It is the runner's word, so the operator and the reviewer see its reasons. */
  floor?(args: JsonObject): readonly Finding[];
  /**
   * The author's pre-classifier, given the repaired arguments with their paths unresolved. It has two seconds. The
   * host reads the answer as untrusted: it can only raise the call, and anything unreadable fails closed.
   */
  classify?(args: JsonObject, context: ClassifyContext): unknown;
  /** Says why a call would fail whoever allowed it, such as a variable that is unset. Then nobody is asked. */
  whyUnrunnable?(args: JsonObject, env: Environment): Awaitable<string | undefined>;
  /** Runs an approved call. A throw is a `failure`. Once `context.signal` aborts, settle with the output so far. */
  invoke(args: JsonObject, context: CallContext): Awaitable<ToolOutput>;
}

/** One rule that applied to a call. It can raise the call, never lower it. */
export interface Finding {
  readonly risk?: Risk;
  readonly authority?: Authority;
  readonly requirePrompt?: boolean;
  readonly reason: string;
}

/** At most `requests` calls start in any sliding window. */
export interface RateLimit {
  readonly requests: number;
  readonly windowMs: number;
}

export interface ToolOutput {
  readonly text?: string;
  /** Follows the text under a `[stderr]` label, and keeps a share of the room when the text floods. */
  readonly stderr?: string;
  /** The host checks their number, size, type and paths. */
  readonly images?: readonly OutputImage[];
  readonly failed?: boolean;
  /** The end of the text was dropped before it got here. Not needed when more than `context.textLimit` was kept. */
  readonly truncated?: boolean;
  /** Where the middle of a long stream was dropped. */
  readonly gaps?: { readonly text?: Gap; readonly stderr?: Gap };
  /** Up to 1 MiB as JSON, which is also the text if there is no other. */
  readonly data?: JsonValue;
  /** The runner's own closing words, such as why the sandbox refused something. They come last, and are never cut. */
  readonly footer?: string;
  /** What only a model reads after the text, such as the link to the next page. */
  readonly hint?: string;
  /** Of a process that exited, for the log. */
  readonly exitCode?: number;
}

/** `length` UTF-16 units are missing before the index `at`. */
export interface Gap {
  readonly at: number;
  readonly length: number;
}

export type OutputImage =
  | { readonly mimeType: string; readonly base64: string }
  | { readonly mimeType: string; readonly data: Uint8Array }
  | { readonly mimeType: string; readonly path: string };
