// The suite starts this with a server's URL. It does with the built CLI what a user would: it pins the server, calls
// its tools, and signs in whenever a failure says to.
import path from "node:path";
import { Scratch } from "../trials/scratch.ts";

/** A user gives up on a server that refuses every sign-in. */
const MAX_LOGINS = 3;
/** The id that `auth/basic-cimd` expects. Nothing fetches it. */
const METADATA_DOCUMENT = "https://conformance-test.local/client-metadata.json";
const SAMPLES: Record<string, unknown> = { string: "text", number: 2, integer: 2, boolean: true };

interface Context {
  readonly client_id?: string;
  readonly client_secret?: string;
  readonly toolCalls?: readonly { name: string; arguments: object }[];
}
interface Listed {
  readonly name: string;
  readonly schema: { properties?: Record<string, { type?: string }>; required?: string[] };
}

const given: Context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const clientId = process.env.MCP_CONFORMANCE_SCENARIO === "auth/basic-cimd" ? METADATA_DOCUMENT : given.client_id;
using scratch = new Scratch();
scratch.write("user/.crystal/tools/server/tools.json", {
  runner: "mcp",
  url: process.argv.at(-1),
  oauth: clientId && { clientId, clientSecret: given.client_secret && "CLIENT_SECRET" },
});
scratch.write("browser.mjs", "await fetch(process.argv.at(-1));");
const env = { BROWSER: `node ${path.join(scratch.root, "browser.mjs")}`, CLIENT_SECRET: given.client_secret ?? "" };
let logins = 0;

await cli("pin", "server");
const { tools }: { tools: Listed[] } = JSON.parse(await cli("catalog", "--format", "json"));
for (const call of given.toolCalls ?? tools.filter(({ name }) => name !== "tool_manage").map(sampleCall)) {
  await cli("call", call.name, "--args", JSON.stringify(call.arguments), "--yes");
}

async function cli(...words: string[]): Promise<string> {
  try {
    return (await scratch.run(["crystal-tools", ...words], env)).stdout;
  } catch (error) {
    if (!String(error).includes("crystal-tools login server") || ++logins > MAX_LOGINS) throw error;
    await scratch.run(["crystal-tools", "login", "server"], env);
    return cli(...words);
  }
}

function sampleCall({ name, schema: { properties = {}, required = [] } }: Listed): { name: string; arguments: object } {
  return { name, arguments: Object.fromEntries(required.map((key) => [key, SAMPLES[properties[key]?.type ?? ""]])) };
}
