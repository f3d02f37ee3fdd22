import type { Finding, JsonObject, ToolDefinition } from "@crystal-tools/contract/runner";
import type { PlannedSet } from "@crystal-tools/sets/internal";

const text = (description: string): JsonObject => ({ type: "string", description });
const flag = (description: string): JsonObject => ({ type: "boolean", description });

const PROPERTIES: JsonObject = {
  action: { type: "string", enum: ["list", "add", "remove", "enable", "disable", "reload"] },
  name: text("The tool's name. Needed for add, remove, enable and disable."),
  description: text("For add: what the tool does."),
  executor: text('For add: "shell" or "http".'),
  command: text("For a shell tool: the command. {{name}} stands for a parameter, and always arrives as data."),
  method: text("For an HTTP tool: GET by default."),
  url: text("For an HTTP tool: the URL, which may hold {{name}}."),
  headers: {
    type: "object",
    description: "For an HTTP tool: header values by name.",
    additionalProperties: { type: "string" },
  },
  params: {
    type: "array",
    description: "For add: the tool's parameters.",
    items: {
      type: "object",
      properties: {
        name: { type: "string" },
        type: text("string (the default), integer, number, boolean, array or object."),
        description: { type: "string" },
        required: flag("True by default."),
        default: { description: "Used when the argument is absent. A string is read as the parameter's type." },
        enum: { type: "array", items: {}, description: "The values allowed." },
        path: flag("The value is a file path."),
        split: flag("In a command, the value gives several words."),
        coerce_empty_to: text("keep (the default), omit, null or error."),
        coerce_null_to: text("keep (the default), omit, null or error."),
      },
      required: ["name"],
    },
  },
  requires_approval: flag("For add: true by default."),
  timeout_secs: { type: "integer", description: "For add: 30 by default." },
};

export const MANAGE_DEFINITION: ToolDefinition = {
  name: "tool_manage",
  description:
    "List, add, remove, enable or disable the shell and HTTP tools of tools.toml, or reload all tools. " +
    "The operator approves every change, and it takes effect at once.",
  schema: { type: "object", properties: PROPERTIES, required: ["action"] },
};

/**
 * Fields that only the operator may write. A caller would count on them, so they are refused, and not dropped like other
 * undeclared arguments.
 */
const FILE_ONLY = /^(body|stdin|approval|rate_?limit|max_?output|read_?only|sandbox|permissions|secrets)$/i;

/**
 * Leaves exactly what would take effect, since that is what the operator is shown. `stored` is the file's tool of that
 * name. Its definition goes among the arguments, because the model reads the warnings of a denied call.
 */
export function normalizeManage(
  args: JsonObject,
  stored: PlannedSet | undefined,
): { arguments: JsonObject } | { invalid: string } {
  const given = Object.entries(args).filter(([, value]) => value !== null);
  if (args.action !== "add") {
    const target = Object.fromEntries(given.filter(([key]) => key === "action" || key === "name"));
    const definition = args.action === "enable" ? stored?.manifest.fields : undefined;
    return { arguments: definition ? { ...target, definition } : target };
  }
  const [unsupported] =
    given.find(([key, value]) => FILE_ONLY.test(key) || (key === "enabled" && value !== true)) ?? [];
  if (unsupported) return { invalid: `${unsupported}: tool_manage cannot set this. The operator can, in tools.toml.` };
  return { arguments: Object.fromEntries(given.filter(([key]) => Object.hasOwn(PROPERTIES, key))) };
}

export function changesTools({ action }: JsonObject): boolean {
  return action !== "list" && action !== "reload";
}

export function rateManage(args: JsonObject, stored: PlannedSet | undefined): Finding[] {
  if (!changesTools(args)) return [];
  const reasons = ["This changes which tools exist, and whoever can add a shell tool has a shell."];
  const runsUnasked =
    args.action === "enable" ? stored?.settings?.approval === "always" : args.requires_approval === false;
  if (runsUnasked) reasons.push("requires_approval = false: the tool would run without asking.");
  const { settings, plan } = (args.action === "enable" && stored) || {};
  if (settings?.secrets?.length) reasons.push(`The tool would get the secrets ${settings.secrets.join(", ")}.`);
  if (plan?.permissions) reasons.push("The tool has permissions beyond the workspace.");
  const variables = new Set(JSON.stringify(args).match(/(?<=\{\{)env\.\w+/g));
  if (variables.size > 0) reasons.push(`The tool would read ${[...variables].join(", ")} from the host's environment.`);
  return reasons.map((reason) => ({ risk: "privileged", requirePrompt: true, reason }));
}
