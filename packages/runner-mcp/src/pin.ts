import type { OpenContext, Pinned, Problem } from "@crystal-tools/contract/runner";
import { likelyPathArguments } from "@crystal-tools/manifest/internal";
import { type AskOptions, askServer, type Listing, NotListed } from "./ask-server.ts";
import type { Endpoint } from "./endpoint/endpoint.ts";
import { describeChanges } from "./lock/changes.ts";
import { formatLock, LOCK_FILE, type Lock } from "./lock/lock.ts";
import { type Offered, offer } from "./offer.ts";
import type { Selection } from "./selection.ts";

export interface PinOptions extends AskOptions {
  readonly endpoint: Endpoint;
  readonly selection: Selection;
  readonly previous: Lock | undefined;
}

/** Starts the server, reads its definitions and ends it. The problems are for the operator, whether or not that worked. */
export async function pin(
  options: PinOptions,
  context: OpenContext,
): Promise<{ pinned?: Pinned; problems: Problem[] }> {
  try {
    const lock = await askServer(await options.endpoint.prepare(context), options, context);
    const { tools, problems } = offer(lock, options.selection);
    const pinned = { file: LOCK_FILE, content: formatLock(lock), changes: describeChanges(options.previous, lock) };
    const warnings = [...tools.flatMap(unfencedPaths), ...redactions(lock), ...notOffered(lock)];
    return { pinned, problems: [...problems, ...warnings] };
  } catch (error) {
    const likelyCauses = options.endpoint.check(context).map((advice): Problem => ({ ...advice, level: "warning" }));
    const code = error instanceof NotListed ? error.code : "pin-failed";
    return { problems: [{ level: "error", code, message: (error as Error).message }, ...likelyCauses] };
  }
}

function unfencedPaths({ pinned, definition, settings, at }: Offered): Problem[] {
  const unfenced = likelyPathArguments(definition.schema).filter((name) => !settings.pathArguments?.includes(name));
  if (unfenced.length === 0) return [];
  const fix = JSON.stringify({ [pinned.name]: { pathArguments: [...(settings.pathArguments ?? []), ...unfenced] } });
  const message = `"${pinned.name}" takes ${unfenced.join(" and ")}, which looks like a path but is not fenced. If it is a path on this machine, add to "tools": ${fix.slice(1, -1)}`;
  return [{ level: "warning", code: "unfenced-path", message, at, tool: definition.name }];
}

function notOffered({ otherFeatures }: Listing): Problem[] {
  const message = `The server also has ${otherFeatures.join(" and ")}, which are not passed on.`;
  return otherFeatures.length > 0 ? [{ level: "advice", code: "not-offered", message }] : [];
}

function redactions({ tools }: Lock): Problem[] {
  return [...tools.values()]
    .filter((tool) => JSON.stringify(tool).includes("[redacted]"))
    .map(({ name }) => ({
      level: "warning",
      code: "secret-in-definition",
      message: `The definition of "${name}" held the value of a secret, which is pinned as [redacted]. If that variable is no secret, move it to "env".`,
    }));
}
