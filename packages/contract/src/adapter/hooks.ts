import type { ModuleTool, Proposal, ToolContext } from "../define-tool.ts";
import type { ArgumentsOf, InputOf, ToolSchema } from "../schema.ts";
import type { Awaitable } from "../vocabulary.ts";
import { type Answer, readAnswer } from "./answer.ts";
import { parse, standardOf } from "./standard-schema.ts";

/**
 * Runs the hook that suits the model, after a Standard Schema has parsed the arguments. Throws what the tool threw.
 * @internal
 */
export async function invokeTool<Schema extends ToolSchema>(
  tool: ModuleTool<Schema>,
  args: unknown,
  given: ToolContext,
  modelTakesImages: boolean,
): Promise<Answer> {
  const standard = standardOf(tool.schema);
  const parsed = (standard ? await parse(standard, args) : args) as ArgumentsOf<Schema>;
  const context = given.progress ? given : withSilentProgress(given);
  if (modelTakesImages && tool.invokeMultimodal) return readAnswer(await tool.invokeMultimodal(parsed, context), true);
  if (tool.invoke) return readAnswer(await tool.invoke(parsed, context), false);
  throw new Error(`${tool.name} needs a model that takes images.`);
}

/** Runs the tool's `classify`, if it has one. It gets the arguments unparsed, and no data directories. @internal */
export function classifyWith<Schema extends ToolSchema>(
  tool: ModuleTool<Schema>,
  args: unknown,
  { workspaceRoot, sessionId, caller, approval, callId, signal }: Omit<ToolContext, `${string}DataDirectory`>,
): Awaitable<Proposal | undefined> {
  const facts = { workspaceRoot, sessionId, caller, approval, callId, signal };
  return tool.classify?.(args as InputOf<Schema>, { ...facts, globalDataDirectory: "", projectDataDirectory: "" });
}

/** Keeps the context's getters and class, and does not write to it. */
function withSilentProgress(context: ToolContext): ToolContext {
  return new Proxy(context, { get: (target, key) => (key === "progress" ? () => {} : Reflect.get(target, key)) });
}
