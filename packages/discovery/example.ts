import { mkdirSync, writeFileSync } from "node:fs";
import { discover, openInstallation } from "@crystal-tools/discovery";
import { execRunner } from "@crystal-tools/runner-exec";

const manifest = { runner: "exec", description: "Deploy.", schema: { type: "object" }, command: ["true"] };
for (const [name, more] of Object.entries({ plain: {}, secretive: { secrets: ["DEPLOY_TOKEN"] } })) {
  mkdirSync(`.crystal/tools/${name}`, { recursive: true });
  writeFileSync(`.crystal/tools/${name}/tools.json`, JSON.stringify({ ...manifest, ...more }));
}

const { sets } = await discover(openInstallation({ workspace: ".", runners: [execRunner()] }));
console.log(sets.map(({ planned, state }) => `${planned.name}: ${state}`)); // [ 'plain: active', 'secretive: untrusted' ]
