import type { ArgumentsOf, InputOf, ToolSchema } from "./schema.ts";
import type { ApprovalMode, Authority, Awaitable, Risk } from "./vocabulary.ts";

/** The host's facts, made fresh for each call. */
export interface ToolContext {
  /** Absolute. Relative paths start here. */
  readonly workspaceRoot: string;
  readonly sessionId: string;
  /** Who is calling, as rules and the log name them. A host always gives it. */
  readonly caller?: string;
  readonly approval: ApprovalMode;
  /** The set's own folder for what it keeps across workspaces. Empty while classifying. */
  readonly globalDataDirectory: string;
  /** The set's own folder for what it keeps about this workspace. Empty while classifying. */
  readonly projectDataDirectory: string;
  readonly callId: string;
  /** Aborts on timeout or cancellation. The tool then has one second to tidy up. */
  readonly signal: AbortSignal;
  /** Always there in an `InvokeContext`. A context that you build yourself may leave it out. */
  readonly progress?: (message: string) => void;
}

/** What `invoke` is given. */
export interface InvokeContext extends ToolContext {
  /** Tells the caller how the call is going. The message is no part of the result. */
  readonly progress: (message: string) => void;
}

export type TextResult = string | { readonly text?: string; readonly failed?: boolean };

/** An object that holds `data`. An array, or an object with any other key, is itself the data. */
export type DataResult = object & {
  readonly text?: string;
  readonly failed?: boolean;
  /** Any JSON value of up to 1 MiB. With no `text`, its JSON is the text. */
  readonly data?: unknown;
  // A promise and a generator are objects too, but neither is data.
  readonly then?: never;
  readonly [Symbol.asyncIterator]?: never;
};

export type ToolResult = TextResult | DataResult | (DataResult & { readonly [key: string]: unknown });

/** PNG, JPEG, GIF or WebP. */
export type ToolImage =
  { readonly mimeType: string; readonly base64: string } | { readonly mimeType: string; readonly data: Uint8Array };

export interface MultimodalResult {
  readonly text?: string;
  readonly images?: readonly ToolImage[];
  readonly failed?: boolean;
  readonly data?: unknown;
}

/** How a tool rates one call. It can raise the host's own rating, never lower it. */
export interface Proposal {
  readonly risk: Risk;
  readonly authority: Authority;
  /** Ask the operator in person, whatever the approval mode. */
  readonly requirePrompt?: boolean;
  /** For your own tests. The host words the question itself, and shows this to nobody. */
  readonly summary?: string;
}

export interface ModuleTool<Schema extends ToolSchema = ToolSchema, Context extends ToolContext = ToolContext> {
  readonly name: string;
  readonly description: string;
  readonly schema: Schema;
  /** Describes the result's `data`. A success whose data is missing or does not fit is a failure. */
  readonly outputSchema?: ToolSchema;
  /** The tool changes nothing. In an isolate it can then write only its data directories. */
  readonly readOnly?: boolean;
  /** Runs an approved call. A throw is a failure with its message and its causes. */
  invoke?(args: ArgumentsOf<Schema>, context: Context): Awaitable<ToolResult>;
  /** Replaces `invoke` when the model takes images. A tool with only this is hidden from a text-only model. */
  invokeMultimodal?(args: ArgumentsOf<Schema>, context: Context): Awaitable<MultimodalResult>;
  /** Rates a call before it is approved, from arguments whose paths are unresolved. It has two seconds and changes nothing. */
  classify?(args: InputOf<Schema>, context: ToolContext): Awaitable<Proposal>;
}

/** Tells a tool from an export that only looks like one. A copy made by spreading does not carry it. */
const MARK = Symbol.for("crystal-tools.tool");

/** Makes a tool. Export it from the set's entry: by name, as the default, or in an array. */
export function defineTool<const Schema extends ToolSchema>(
  tool: ModuleTool<Schema, InvokeContext> & ({ invoke: unknown } | { invokeMultimodal: unknown }),
): ModuleTool<Schema> {
  const marked = Object.isExtensible(tool) ? tool : { ...tool };
  return Object.defineProperty(marked, MARK, { value: true });
}

/** Whether `defineTool` made the value, in whichever copy of this package. */
export function isDefinedTool(value: unknown): value is ModuleTool {
  return typeof value === "object" && value !== null && Object.hasOwn(value, MARK);
}
