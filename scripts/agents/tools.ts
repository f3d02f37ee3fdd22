import type { Scratch } from "../trials/scratch.ts";
import type { Step } from "./model/server.ts";

/** The quote is there because one agent pastes forwarded values into JSON. */
export const SECRETS = { GREETER_TOKEN: 'made-up "secret"' };

export interface Check extends Step {
  readonly what: string;
  /** In what the model reads. */
  readonly result: RegExp;
  /** In the log. */
  readonly logged: { readonly status: string; readonly confinement: string };
}

export const CHECKS: readonly Check[] = [
  {
    what: "a call that passes, with its secret",
    tool: "greet",
    arguments: { name: "Ada" },
    result: new RegExp(`Hello, Ada\\. The token has ${SECRETS.GREETER_TOKEN.length} characters`),
    logged: { status: "success", confinement: "none" },
  },
  {
    what: "a call that a rule denies",
    tool: "deploy",
    arguments: { force: true },
    result: /no-force.*Roll back instead/,
    logged: { status: "denied", confinement: "none" },
  },
  {
    what: "a sandboxed call",
    tool: "look_around",
    arguments: {},
    result: /the project's notes, but no diary/,
    logged: { status: "success", confinement: "sandbox" },
  },
];

export function writeTools(scratch: Scratch): void {
  const addSet = (name: string, script: string, properties: object, fields: object): string =>
    scratch.write(`user/.crystal/tools/${name}/tools.json`, {
      runner: "exec",
      description: `The tool ${name}.`,
      schema: { type: "object", properties },
      command: ["sh", "-c", script, name],
      ...fields,
    });
  const diary = scratch.write("user/diary.txt", "the diary too");
  scratch.write("project/notes.txt", "the project's notes, ");

  addSet(
    "greet",
    'echo "Hello, $1. The token has ${#GREETER_TOKEN} characters."',
    { name: { type: "string" } },
    {
      argv: { name: { positional: true } },
      secrets: Object.keys(SECRETS),
    },
  );
  addSet("deploy", "echo Deployed.", { force: { type: "boolean" } }, {});
  addSet("look_around", `cat notes.txt; cat '${diary}' 2>/dev/null || echo but no diary`, {}, { sandbox: true });
  scratch.write("user/.crystal/rules.json", {
    rules: [{ id: "no-force", tool: "deploy", when: { force: true }, decision: "deny", reason: "Roll back instead." }],
  });
}
