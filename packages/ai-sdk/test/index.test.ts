import { execFileSync } from "node:child_process";
import { COMPILE_CACHE } from "test-kit/cli";
import { expect, test } from "vitest";

const PROGRAM = `
import { registerHooks } from "node:module";
const asked = [];
const stub = { url: "data:text/javascript,export function jsonSchema() {}", shortCircuit: true };
registerHooks({
  resolve: (specifier, context, next) => (asked.push(specifier), specifier === "ai" ? stub : next(specifier, context)),
});
const loaded = () => asked.some((specifier) => /^(ai$|@ai-sdk)/.test(specifier));
const { createConversation, modelReviewer, toolSet } = await import("@crystal-tools/ai-sdk");
const host = { catalog: () => [] };
modelReviewer({ baseUrl: "unused", name: "unused" });
createConversation(host);
const before = loaded();
await toolSet(host);
console.log(before, loaded());
`;

test("the AI SDK loads only once it is needed", () => {
  const options = { cwd: import.meta.dirname, encoding: "utf8", env: { NO_COLOR: "1", ...COMPILE_CACHE } } as const;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", PROGRAM], options)).toBe("false true\n");
});
