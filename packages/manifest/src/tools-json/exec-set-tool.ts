import type { FieldPath, JsonObject, ToolSettings } from "@crystal-tools/contract/runner";
import type { Fields } from "../fields.ts";
import { readDefinition, requireProperties } from "./definition.ts";
import { type ArgvEntry, adviseOnDefaults, isPassable, readArgv } from "./exec-set-argv.ts";
import { adviseOnPlaces } from "./places.ts";
import type { ProgramOptions } from "./program-options.ts";

/** One tool of an exec set. Its `ToolSettings` are there only where it replaces the set's. */
export interface ExecTool extends ToolSettings {
  readonly name: string;
  /** Where it is declared: the root, or an element of `tools`. */
  readonly at: FieldPath;
  readonly description: string;
  readonly schema: JsonObject;
  readonly outputSchema?: JsonObject;
  /** The set's words and then the tool's. The first is the program. */
  readonly command: readonly CommandWord[];
  readonly stdin: boolean;
  /** In the manifest's order. */
  readonly argv: readonly ArgvEntry[];
  readonly output: "text" | "content" | "json";
  /** Exit statuses that count as success, besides 0. */
  readonly successCodes: readonly number[];
  /** The stream whose latest line is the call's progress: the tool's choice, or else the set's. */
  readonly progress?: "stdout" | "stderr";
  /** The set's, which all of its tools share. */
  readonly setOptions?: ProgramOptions;
  /** The tool's own. They replace the set's, except that `env` merges. */
  readonly options?: ProgramOptions;
}

export interface CommandWord {
  readonly text: string;
  readonly at: FieldPath;
}

/** The fields that describe one tool: at the root in the shorthand, and otherwise never there. */
export const TOOL_BODY_KEYS = ["description", "schema", "argv", "pathArguments", "output", "successCodes"] as const;

type ToolBody = Pick<ExecTool, (typeof TOOL_BODY_KEYS)[number] | "outputSchema">;

/** On Windows an exit status has 32 bits. */
const MAX_EXIT_STATUS = 2 ** 32 - 1;

export function readToolBody(fields: Fields, appliesDefaults: boolean): ToolBody | undefined {
  const definition = readDefinition(fields);
  const argv = readArgv(fields);
  const output = fields.choice("output", ["text", "content", "json"]) ?? "text";
  const successCodes = readSuccessCodes(fields);
  if (!definition) return undefined;

  const properties = argv.map(({ property }) => property);
  requireProperties(fields, definition.schema, properties, (name) => fields.at("argv", name));
  if (!appliesDefaults) adviseOnDefaults(fields, argv, definition.schema);
  if (definition.outputSchema && output === "text") {
    const message = 'Text output has no data, so every call will fail. Add "output": "json" or "content".';
    fields.report({ level: "warning", code: "no-data", message, at: fields.at("outputSchema") });
  }
  return { ...definition, argv, output, successCodes };
}

/** Gives no words when the key is absent, and `undefined` when it is wrong. @internal */
export function readCommand(fields: Fields): CommandWord[] | undefined {
  if (!fields.has("command")) return [];
  if (typeof fields.raw("command") === "string") {
    const message = 'No shell splits this. Write an array with an element for each word, as in ["git", "status"].';
    return fields.error(fields.at("command"), "wrong-type", message);
  }
  const words = fields.strings("command")?.map((text, index) => ({ text, at: fields.at("command", index) }));
  for (const { text, at } of words ?? []) adviseOnPlaces(fields, at, text);
  return words?.every(({ text, at }) => isPassable(fields, at, text)) ? words : undefined;
}

function readSuccessCodes(fields: Fields): number[] {
  return (fields.array("successCodes") ?? []).flatMap((code, index) => {
    if (typeof code === "number" && Number.isInteger(code) && code >= 0 && code <= MAX_EXIT_STATUS) return code;
    fields.wrongType(fields.at("successCodes", index), "an exit status, such as 1", code);
    return [];
  });
}
