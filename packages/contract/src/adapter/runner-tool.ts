import type { InvokeContext, ModuleTool } from "../define-tool.ts";
import type { CallContext } from "../runner/context.ts";
import type { Tool } from "../runner/tool.ts";
import { classifyWith, invokeTool } from "./hooks.ts";
import { schemasOf } from "./json-schema.ts";
import { traitsOf } from "./traits.ts";

/** A tool that runs in this process, from what `defineTool` returned. Throws a `TypeError` if it cannot be one. */
export function toRunnerTool(tool: ModuleTool): Tool {
  const { name, description } = tool;
  const traits = traitsOf(tool);
  if (!traits.invoke && !traits.invokeMultimodal) {
    throw new TypeError(`The tool "${name}" needs an invoke or invokeMultimodal function.`);
  }
  return {
    definition: { name, description, ...schemasOf(tool) },
    needsImages: !traits.invoke,
    readOnly: traits.readOnly,
    fillsDefaults: traits.fillsDefaults,
    classify: traits.classify ? (args, call) => classifyWith(tool, args, call) : undefined,
    async invoke(args, call) {
      const { json, ...output } = await invokeTool(tool, args, contextOf(call), call.images);
      return json === undefined ? output : { ...output, data: JSON.parse(json) };
    },
  };
}

/** The data directories are made only for a tool that asks for one. */
function contextOf(call: CallContext): InvokeContext {
  const { workspaceRoot, sessionId, caller, approval, callId, signal } = call;
  return {
    workspaceRoot,
    sessionId,
    caller,
    approval,
    callId,
    signal,
    progress: (message) => call.progress?.(String(message)),
    get globalDataDirectory() {
      return call.dataDirectories().global;
    },
    get projectDataDirectory() {
      return call.dataDirectories().project;
    },
  };
}
