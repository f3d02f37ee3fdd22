import { mkdirSync, writeFileSync } from "node:fs";
import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";

mkdirSync(".crystal/tools/deploy", { recursive: true });
const manifest = { runner: "exec", description: "Deploy.", schema: { type: "object" }, command: ["true"] };
writeFileSync(".crystal/tools/deploy/tools.json", JSON.stringify({ ...manifest, secrets: ["DEPLOY_TOKEN"] }));

const registry = await openRegistry({ workspace: ".", runners: [execRunner()] });
console.log((await registry.set("deploy")).state); // untrusted
await registry.trust(["deploy"]);
console.log((await registry.set("deploy")).state); // active
