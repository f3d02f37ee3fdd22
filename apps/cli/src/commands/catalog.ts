import type { Invocation } from "../command-line/command.ts";
import { printTools, whetherEachAsks } from "../views/tools.ts";
import { withHost } from "../wiring/host.ts";

export async function run(invocation: Invocation): Promise<void> {
  const { options, out } = invocation;
  const { tools, asks } = await withHost(invocation, async (host) => {
    const tools = host.catalog(options.catalog ?? "all");
    return { tools, asks: out.format === "table" && !options.for ? await whetherEachAsks(host, tools) : undefined };
  });
  if (options.for) {
    const { toolsFor, tooManyTools } = await import("@crystal-tools/schema/providers");
    const message = tooManyTools(options.for, tools.length);
    if (message) out.notes([{ level: "warning", code: "too-many-tools", message }]);
    out.json(toolsFor(options.for, tools));
  } else printTools(out, tools, asks);
}
