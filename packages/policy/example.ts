import { classify, createFence, decide, fileAccess } from "@crystal-tools/policy";

const fence = createFence({ workspace: process.cwd() });

/** What the most permissive mode does with a call that writes this path. */
function decisionFor(path: string): string {
  const judged = fence.judge(path);
  if ("invalid" in judged) throw new Error(`${path} ${judged.invalid}`);
  const classification = classify([{ risk: "write" }, ...judged.findings]);
  return `${classification.risk}: ${decide({ mode: "full", classification }).decision}`;
}

console.log(decisionFor("src/main.ts")); // write: pass
console.log(decisionFor("../elsewhere.txt")); // write: ask
console.log(decisionFor(".git/hooks/pre-commit")); // privileged: ask
console.log(decisionFor(".env")); // forbidden: ask

// What a read-only tool may touch once it runs. `sandboxFor` takes the same rights.
const access = fileAccess(fence, {
  stage: "running",
  readOnly: true,
  permissions: { read: ["../datasets"], write: [] },
  approvedPaths: [],
  dataDirectories: () => [],
  outsideWorkspace: false,
});

console.log(access("../datasets/rows.csv", "read").allowed); // true
console.log(access("../datasets/.env", "read").allowed); // false
console.log(access("src/main.ts", "write").allowed); // false
