import { homedir } from "node:os";
import type { Confinement, PlannedTool, Tool, ToolSettings } from "@crystal-tools/contract/runner";
import type { ExecTool } from "@crystal-tools/manifest";
import { fillPlaces } from "@crystal-tools/manifest/internal";
import { type CommandResolver, type ProcessCall, runProcess } from "@crystal-tools/process";
import { buildArgv, checkArgv } from "./argv.ts";
import { runForDocument } from "./document/run.ts";
import { programOf, wordsOf } from "./program.ts";
import { latestLines } from "./progress.ts";

export function planTool(declared: ExecTool): PlannedTool {
  const { name, description, schema } = declared;
  return { name, description, schema, ...settingsOf(declared) };
}

export function openTool(declared: ExecTool, resolver: CommandResolver, confinement: Confinement): Tool {
  const { name, description, schema, outputSchema, at, argv, output, progress } = declared;
  const command = wordsOf(declared);

  return {
    ...settingsOf(declared),
    definition: { name, description, schema, ...(outputSchema && { outputSchema }) },
    at,
    exactIntegers: true,
    check: (args) => checkArgv(command, argv, args),
    async invoke(args, context) {
      const onText = context.progress && latestLines(context.progress);
      const fixed = command
        .slice(1)
        .map((word) => resolver.argument(fillPlaces(word, resolver.directory, homedir(), context)));
      const call: ProcessCall = {
        ...programOf(declared, resolver, context),
        args: [...fixed, ...buildArgv(command, argv, args)],
        directory: resolver.directory,
        stdin: declared.stdin ? JSON.stringify(args) : undefined,
        successCodes: declared.successCodes,
        confinement,
        onStdout: progress === "stdout" ? onText : undefined,
        onStderr: progress === "stderr" ? onText : undefined,
      };
      return output === "text" ? runProcess(call, context) : runForDocument(call, context, output);
    },
  };
}

function settingsOf(declared: ExecTool): ToolSettings {
  const { catalogs, approval, pathArguments, readOnly, maxOutput, timeoutSeconds } = declared;
  return { catalogs, approval, pathArguments, readOnly, maxOutput, timeoutSeconds };
}
