import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Runner, Tool } from "@crystal-tools/contract/runner";
import { createHost } from "@crystal-tools/host";

/** Runs sets of the form `{ "runner": "sqlite", "query": "…" }` on a database that the model names. */
const sqliteRunner: Runner = {
  apiVersion: 1,
  kind: "sqlite",
  plan({ name, fields: { query }, report }) {
    if (typeof query !== "string") {
      report({ level: "error", code: "no-query", message: "Write the SQL as a string.", at: ["query"] });
      return undefined;
    }
    const schema = { type: "object", properties: { database: { type: "string" } }, required: ["database"] };
    const tool: Tool = {
      definition: { name, description: `Gives the rows of: ${query}`, schema },
      pathArguments: ["database"],
      invoke({ database }) {
        using connection = new DatabaseSync(database as string, { readOnly: true });
        return { text: JSON.stringify(connection.prepare(query).all()) };
      },
    };
    return { tools: [{ name }], summary: [`${name} runs ${query}`], open: () => ({ tools: [tool] }) };
  },
};

// A workspace with one such set and a database.
const workspace = await mkdtemp(join(tmpdir(), "sqlite-runner-"));
const set = join(workspace, ".crystal/tools/tables");
await mkdir(set, { recursive: true });
await writeFile(join(set, "tools.json"), '{ "runner": "sqlite", "query": "SELECT name FROM sqlite_schema" }');
using shop = new DatabaseSync(join(workspace, "shop.db"));
shop.exec("CREATE TABLE orders (id)");

await using host = await createHost({ workspace, runners: [sqliteRunner], approval: "full" });
for (const database of ["shop.db", "../other.db", undefined]) {
  const { status, text } = await host.call({ name: "tables", arguments: { database } });
  console.log(`${status}: ${text.split("\n")[0]}`);
}
await rm(workspace, { recursive: true });

// Prints:
// success: [{"name":"orders"}]
// denied: "tables" needs the operator's approval, and nobody gave it.
// invalid: The arguments do not fit the tool's schema:
