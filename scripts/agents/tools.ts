import type { Scratch } from "../trials/scratch.ts";
import type { Step } from "./model/server.ts";

/** The quote is there because one agent pastes forwarded values into JSON. */
export const SECRETS = { GREETER_TOKEN: 'made-up "secret"' };

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

export interface Check extends Step {
  readonly what: string;
  /** In what the model reads. */
  readonly result: RegExp;
  /** In base64. The model must get it as an image. */
  readonly image?: string;
  /** Prints what the model read. */
  readonly shown?: boolean;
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
  {
    what: "text over maxOutput, data and a Link header",
    tool: "list_items",
    arguments: {},
    result: /^(?=.{0,2000}$).*item 0.*Link: <\/items\?page=2>/,
    shown: true,
    logged: { status: "success", confinement: "none" },
  },
  {
    what: "text, data and an image",
    tool: "draw_chart",
    arguments: {},
    result: /Sales rose/,
    image: PNG,
    shown: true,
    logged: { status: "success", confinement: "none" },
  },
  {
    what: "text that is a JSON array",
    tool: "list_primes",
    arguments: {},
    result: /\[2,3,5\]/,
    logged: { status: "success", confinement: "none" },
  },
];

export function writeTools(scratch: Scratch, shopOrigin: string): void {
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
  addSet("list_primes", "echo '[2,3,5]'", {}, {});
  addSet("look_around", `cat notes.txt; cat '${diary}' 2>/dev/null || echo but no diary`, {}, { sandbox: true });
  const outputSchema = { type: "object" };
  const chart = { text: "Sales rose.", data: { sales: 7 }, images: [{ mimeType: "image/png", base64: PNG }] };
  addSet("draw_chart", `echo '${JSON.stringify(chart)}'`, {}, { output: "content", outputSchema });
  scratch.write("user/.crystal/tools/shop/tools.json", {
    runner: "http",
    baseUrl: shopOrigin,
    maxOutput: 1000,
    tools: [{ name: "list_items", description: "Lists.", schema: { type: "object" }, outputSchema, path: "/items" }],
  });
  scratch.write("user/.crystal/rules.json", {
    rules: [{ id: "no-force", tool: "deploy", when: { force: true }, decision: "deny", reason: "Roll back instead." }],
  });
}
