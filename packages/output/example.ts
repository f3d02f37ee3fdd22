import { BothEnds, boundOutput, createRedactor, forModel } from "@crystal-tools/output";

const stream = new BothEnds(1000);
stream.add("Signing in with made-up-token\n");
for (let test = 1; test <= 50_000; test++) stream.add(`ok ${test}\n`);
stream.add("\u001b[31m1 test failed\u001b[0m");

const { text, gap } = stream.result();
const redactor = createRedactor(["made-up-token"]);
const bounded = boundOutput({ text, gaps: { text: gap } }, { limit: 1000, redactor });

const lines = forModel(bounded).text.split("\n");
console.log(lines.at(0)); // Signing in with [redacted]
console.log(lines.at(-2)); // 1 test failed
console.log(lines.at(-1)); // [truncated to 1000 characters]
