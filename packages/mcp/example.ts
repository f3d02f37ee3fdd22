import { PassThrough, Readable } from "node:stream";
import { createHost } from "@crystal-tools/host";
import { serveMcp } from "@crystal-tools/mcp";
import { serveHttp } from "@crystal-tools/mcp/http";

await using host = await createHost({
  workspace: process.cwd(),
  runners: [],
  projectSets: "trusted",
  deferApprovals: true,
  tools: [
    {
      role: "plugin",
      definition: { name: "today", description: "Tells the date.", schema: { type: "object" } },
      invoke: () => ({ text: new Date().toDateString() }),
    },
  ],
});
const identity = { name: "my-tools", version: "1.0.0" };

// These streams stand in for a client. Leave them out to serve on standard input and output.
const input = Readable.from(['{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n']);
const output = new PassThrough();
await serveMcp(host, { ...identity, input, output });
console.log(JSON.parse(output.read()).result.tools[0].name); // today

const callers = new Map([[crypto.randomUUID() as string, { id: "1", name: "ada", approver: false }]]);
await using server = await serveHttp(host, { ...identity, port: 0, authenticate: (token = "") => callers.get(token) });
console.log((await fetch(server.url, { method: "POST" })).status); // 401
