import { compileRules } from "@crystal-tools/policy/rules";

const file = '{ "rules": [{ "id": "docs-only", "decision": "deny", "unless": { "paths": { "glob": "docs/**" } } }] }';
const rules = compileRules(file, { workspace: process.cwd() });
const schema = { properties: { path: { type: "string" } } };
const tool = { name: "write", set: null, readOnly: false, confined: false, schema, pathArguments: ["path"] };

const verdict = await rules.judge(tool, { caller: "ada", arguments: { path: "docs/../src/main.ts" } });
console.log(verdict.decision, verdict.ids); // deny [ 'docs-only' ]
