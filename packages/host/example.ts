import { mkdirSync, writeFileSync } from "node:fs";
import { createHost } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";

// The operator has installed one tool.
mkdirSync(".crystal/tools/greet", { recursive: true });
const manifest = {
  runner: "exec",
  description: "Say hello.",
  schema: { type: "object" },
  command: ["printf", "Hello."],
};
writeFileSync(".crystal/tools/greet/tools.json", JSON.stringify(manifest));

await using host = await createHost({ workspace: process.cwd(), runners: [execRunner()], operator: () => "once" });

// Give the model the name, description and schema of each entry.
console.log(host.catalog().map(({ name }) => name)); // [ 'greet' ]

// Give it the result of each call that it makes. A mistake is a result too.
const result = await host.call({ name: "greet", arguments: {} });
console.log(result.status, result.text); // success Hello.
const mistake = await host.call({ name: "grete" });
console.log(mistake.status, mistake.text); // invalid There is no tool named "grete". Did you mean "greet"?
