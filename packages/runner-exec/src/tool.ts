import type { Tool } from "@crystal-tools/contract/runner";
import type { ExecTool } from "@crystal-tools/manifest";
import { type ProcessCall, runProcess } from "@crystal-tools/process";
import { buildArgv, checkArgv } from "./argv.ts";
import { runForContent } from "./content/run.ts";
import type { CommandResolver } from "./resolve-command.ts";

export function openTool(declared: ExecTool, resolver: CommandResolver): Tool {
  const { name, description, schema, catalogs, approval, pathArguments, at, argv } = declared;
  const command = declared.command.map((word) => word.text);
  const [program = "", ...fixed] = command;
  const run = declared.output === "content" ? runForContent : runProcess;

  return {
    definition: { name, description, schema },
    catalogs,
    approval,
    pathArguments,
    at,
    exactIntegers: true,
    check: (args) => checkArgv(command, argv, args),
    invoke(args, context) {
      const call: ProcessCall = {
        program: resolver.program(program),
        args: [...fixed.map((word) => resolver.argument(word)), ...buildArgv(command, argv, args)],
        directory: resolver.directory,
        stdin: declared.stdin ? JSON.stringify(args) : undefined,
        successCodes: declared.successCodes,
      };
      return run(call, context);
    },
  };
}
