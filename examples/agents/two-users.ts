import { defineTool } from "@crystal-tools/contract";
import { createHost } from "@crystal-tools/host";
import { z } from "zod";

const refund = defineTool({
  name: "refund",
  description: "Refund an order.",
  schema: z.object({ euros: z.number() }),
  invoke: ({ euros }) => `Refunded ${euros} euros.`,
});

await using host = await createHost({
  workspace: process.cwd(),
  runners: [],
  tools: [refund],
  rules: {
    rules: [{ id: "too-much", tool: "refund", when: { euros: { schema: { minimum: 1000 } } }, decision: "deny" }],
  },
});

// Each user has an operator: your own prompt, shown to that user.
await using ada = host.session({ caller: "ada", operator: () => "session" });
await using bob = host.session({ caller: "bob", operator: () => ({ answer: "deny", reason: "Ask the shop." }) });

const first = await ada.call({ id: "call_1", name: "refund", arguments: { euros: 20 } });
console.log(first.text); // Refunded 20 euros.

// Ada allowed the tool for her session, which does nothing for Bob's.
const second = await bob.call({ id: "call_1", name: "refund", arguments: { euros: 20 } });
console.log(second.text); // The operator denied this call. Ask the shop.

// A rule holds for everyone.
const third = await ada.call({ id: "call_2", name: "refund", arguments: { euros: 5000 } });
console.log(third.text); // The rule "too-much" denies this call.
