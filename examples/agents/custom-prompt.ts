import { readFile } from "node:fs/promises";
import { type ContributedTool, createHost, formatRequest, type Operator } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";

// A built-in of your agent. As a `read`, it needs no approval until its path leaves the workspace.
const read: ContributedTool = {
  role: "builtin",
  risk: "read",
  definition: {
    name: "read",
    description: "Read a text file.",
    schema: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
  },
  pathArguments: ["path"],
  invoke: async ({ path }, { signal }) => ({ text: await readFile(path as string, { encoding: "utf8", signal }) }),
};

// Show the question in your own interface. Return one of `request.scopes`, "deny", or a denial with a reason.
const operator: Operator = async (request) => {
  console.log(formatRequest(request));
  return request.authority === "workspace" ? "once" : { answer: "deny", reason: "That is private." };
};

await using host = await createHost({
  workspace: process.cwd(),
  runners: [execRunner()],
  tools: [read],
  caller: "ada",
  operator,
});

const result = await host.call({ name: "read", arguments: { path: "../diary.txt" } });
console.log(`${result.status}: ${result.text}`);

// Prints:
// Run the built-in tool "read".
// Workspace: /app
// Caller: ada
// Confinement: none
// Risk: read. Authority: outsideWorkspace.
// Warning: path: /diary.txt is outside the workspace.
// Arguments:
//   path: "/diary.txt"
// denied: The operator denied this call. That is private.
