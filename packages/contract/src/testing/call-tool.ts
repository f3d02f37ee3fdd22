import { describeError } from "../adapter/describe-error.ts";
import { classifyWith, invokeTool } from "../adapter/hooks.ts";
import type { ModuleTool, Proposal, ToolContext, ToolImage } from "../define-tool.ts";
import type { InputOf, ToolSchema } from "../schema.ts";
import type { JsonValue } from "../vocabulary.ts";
import { testContext } from "./test-context.ts";

export interface CallToolOptions {
  /** `testContext()` by default. */
  readonly context?: ToolContext;
  /** Whether the model takes images. True by default. */
  readonly images?: boolean;
}

export interface CallToolResult {
  readonly text: string;
  readonly images: readonly ToolImage[];
  readonly failed: boolean;
  /** Absent if the tool gave none. */
  readonly data?: JsonValue;
  /** What the tool threw, if it did. */
  readonly error?: unknown;
}

/**
 * Runs a tool and reads its answer, by the code that a host uses. What a host does around that is left out:
 * repair, validation against a JSON Schema or an `outputSchema`, the path fence, approval and confinement.
 */
export async function callTool<Schema extends ToolSchema>(
  tool: ModuleTool<Schema>,
  args: NoInfer<InputOf<Schema>>,
  { context = testContext(), images = true }: CallToolOptions = {},
): Promise<CallToolResult> {
  try {
    const { json, ...answer } = await invokeTool(tool, args, context, images);
    return json === undefined ? answer : { ...answer, text: answer.text || json, data: JSON.parse(json) };
  } catch (error) {
    return { text: describeError(error), images: [], failed: true, error };
  }
}

/** The tool's own rating of a call, before the host merges it with its own. Nothing, if it has no `classify`. */
export async function classifyCall<Schema extends ToolSchema>(
  tool: ModuleTool<Schema>,
  args: NoInfer<InputOf<Schema>>,
  { context = testContext() }: Pick<CallToolOptions, "context"> = {},
): Promise<Proposal | undefined> {
  return await classifyWith(tool, args, context);
}
