import { join } from "node:path";
import type { Plan, Runner, SetSource, Tool } from "@crystal-tools/contract/runner";
import { readTimeout } from "@crystal-tools/manifest";
import { DEFAULT_TIMEOUT_SECONDS, quietFields } from "@crystal-tools/manifest/internal";
import { readEndpoint } from "./endpoint/read.ts";
import { LOCK_FILE, readLock } from "./lock/lock.ts";
import { offer } from "./offer.ts";
import { readSelection } from "./selection.ts";
import { Server } from "./server.ts";

/** Runs the sets whose `tools.json` says `"runner": "mcp"`. Their tools come from a lock file, and calls go to a server. */
export function mcpRunner(): Runner {
  return { apiVersion: 1, kind: "mcp", plan };
}

function plan(source: SetSource): Plan | undefined {
  const endpoint = readEndpoint(source);
  const selection = readSelection(source);
  if (!endpoint || !selection) return undefined;
  const secrets = (source.secrets ?? []).map(({ name }) => name);
  const pinSeconds = readTimeout(quietFields(source.fields, ["timeoutSeconds"])) ?? DEFAULT_TIMEOUT_SECONDS;
  const { signIn } = endpoint;

  // A set with no usable lock still has a plan, so that it can be pinned.
  const lockFile = join(source.directory, LOCK_FILE);
  const read = readLock(lockFile, source.name);
  const lock = "era" in read ? read : undefined;
  const { tools, problems } = "era" in read ? offer(read, selection) : { tools: [], problems: [read] };
  for (const problem of problems) source.report(problem);

  return {
    ...endpoint.plan,
    tools: tools.map(({ definition: { name, description, schema }, settings }) => ({
      name,
      description,
      schema,
      ...settings,
    })),
    async pin(context) {
      const { pin } = await import("./pin.ts");
      const outcome = await pin({ endpoint, selection, secrets, pinSeconds, previous: lock }, context);
      for (const problem of outcome.problems) source.report(problem);
      return outcome.pinned;
    },
    signIn: signIn && {
      url: signIn.url.href,
      login: async (context, user) =>
        (await import("./login.ts")).login(endpoint, signIn, { secrets, pinSeconds }, context, user),
    },
    open(context) {
      if (context.validating) for (const problem of endpoint.check(context)) source.report(problem);
      if (!lock) return { tools: [], inputs: [lockFile] };
      const server = new Server({ set: source.name, endpoint, era: lock.era, secrets, context });
      const opened = tools.map(
        ({ pinned, definition, settings, at }): Tool => ({
          ...settings,
          definition,
          at,
          exactIntegers: true,
          variables: endpoint.variables,
          invoke: (args, call) => server.call(pinned, args, call),
        }),
      );
      return { tools: opened, instructions: lock.instructions, inputs: [lockFile], close: () => server.close() };
    },
  };
}
