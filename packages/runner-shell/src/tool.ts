import type { Confinement, Finding, JsonObject, Tool } from "@crystal-tools/contract/runner";
import { argumentOf, resolveSections, type ShellTool, valueAsText } from "@crystal-tools/manifest/toml";
import { runProcess } from "@crystal-tools/process";
import { rate } from "./roles/findings.ts";
import type { Origin } from "./roles/flow.ts";
import { inheritedVariables } from "./template/inherited-variables.ts";
import { exposuresIn, type Shape, shapeOf } from "./template/shapes.ts";
import { type Binding, bind } from "./values/bind.ts";
import { type CommandLine, writeCommandLine } from "./values/command-line.ts";

interface Call extends CommandLine {
  readonly shape: Shape;
  readonly bindings: readonly Binding[];
}

export function openTool(tool: ShellTool, directory: string, confinement: Confinement): Tool {
  const parameters = new Map(tool.parameters.map((parameter) => [parameter.name, parameter]));

  function prepare(args: JsonObject): Call | { readonly error: string } {
    const shape = shapeOf(tool.command, args);
    if ("error" in shape) {
      return { error: `With this combination of arguments the tool's command cannot be made safe: ${shape.error}` };
    }
    const bindings = bind(shape.holes, tool.placeholderValues(args), parameters);
    if ("error" in bindings) return bindings;
    const line = writeCommandLine(shape.segments, bindings);
    return "error" in line ? line : { ...line, shape, bindings };
  }

  function stdinOf(args: JsonObject): (Origin | string)[] {
    const values = tool.placeholderValues(args);
    return resolveSections(tool.stdin ?? [], args).map((node) =>
      node.kind === "text" ? node.text : { name: node.name, text: valueAsText(argumentOf(values, node.name)) },
    );
  }

  return {
    ...tool.common,
    variables: inheritedVariables(tool.command),
    check(args) {
      const call = prepare(args);
      return "error" in call ? call.error : undefined;
    },
    floor(args): Finding[] {
      const call = prepare(args);
      if ("error" in call) return [{ risk: "privileged", reason: call.error }];
      const holes = call.bindings.map(({ name, words }) => words.map((text) => ({ name, text })));
      return rate(exposuresIn(call.shape, holes, stdinOf(args)), tool.placeholderValues(args), parameters);
    },
    async invoke(args, context) {
      const call = prepare(args);
      if ("error" in call) return { failed: true, text: call.error };
      const input = stdinOf(args).map((piece) => (typeof piece === "string" ? piece : piece.text));
      return runProcess(
        {
          program: "sh",
          args: ["-c", call.script],
          env: call.env,
          stdin: input.join(""),
          temporaryFiles: { OPENCRABS_PARAMS: JSON.stringify(args) },
          directory,
          confinement,
        },
        context,
      );
    },
  };
}
