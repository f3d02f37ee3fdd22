import type { OpenContext, Pinned, Problem, ToolOutput } from "@crystal-tools/contract/runner";
import { likelyPathArguments } from "@crystal-tools/manifest/internal";
import { isAnswer, isTurnedDown } from "./client/errors.ts";
import { connect } from "./connect.ts";
import type { Endpoint } from "./endpoint/endpoint.ts";
import { describeChanges } from "./lock/changes.ts";
import { definitionsIn, type Era } from "./lock/definition.ts";
import { formatLock, LOCK_FILE, type Lock } from "./lock/lock.ts";
import type { Selection } from "./manifest/selection.ts";
import { type Offered, offer } from "./offer.ts";

export interface PinOptions {
  readonly endpoint: Endpoint;
  readonly selection: Selection;
  readonly secrets: readonly string[];
  readonly pinSeconds: number;
  readonly previous: Lock | undefined;
}

/** Starts the server, reads its definitions and ends it. The problems are for the operator, whether or not that worked. */
export async function pin(
  options: PinOptions,
  context: OpenContext,
): Promise<{ pinned?: Pinned; problems: Problem[] }> {
  try {
    const lock = await askServer(options, context);
    const { tools, problems } = offer(lock, options.selection);
    const pinned = { file: LOCK_FILE, content: formatLock(lock), changes: describeChanges(options.previous, lock) };
    return { pinned, problems: [...problems, ...tools.flatMap(unfencedPaths), ...redactions(lock)] };
  } catch (error) {
    const likelyCauses = options.endpoint.check(context).map((advice): Problem => ({ ...advice, level: "warning" }));
    return { problems: [{ level: "error", code: "pin-failed", message: (error as Error).message }, ...likelyCauses] };
  }
}

/** The older protocol goes first: some of its servers exit on a request that they do not know, while a newer one says no. */
async function askServer({ endpoint, secrets, pinSeconds }: PinOptions, context: OpenContext): Promise<Lock> {
  const launch = await endpoint.prepare(context);
  const failures: string[] = [];
  for (const era of ["legacy", "modern"] satisfies Era[]) {
    const signal = pinSeconds === Infinity ? new AbortController().signal : AbortSignal.timeout(pinSeconds * 1000);
    const connection = await connect(launch, era, secrets, context);
    try {
      await connection.start(signal);
      const listed = [...(await connection.tools()).values()];
      const tools = definitionsIn(listed.map((tool) => connection.redacted(tool)));
      return { era, instructions: connection.instructions, tools };
    } catch (error) {
      const failure = connection.failure(error, signal);
      failures.push(describeFailure(failure, pinSeconds));
      if (signal.aborted || !(isAnswer(error) || isTurnedDown(error))) break;
    } finally {
      await connection.close();
    }
  }
  throw new Error([...new Set(failures)].join("\n"));
}

/** Its stderr has gone to the log already. */
function describeFailure({ text, footer }: ToolOutput, seconds: number): string {
  const why = text || `The MCP server did not list its tools within ${seconds} seconds, the set's timeoutSeconds.`;
  return footer ? `${why}\n${footer}` : why;
}

function unfencedPaths({ pinned, definition, settings, at }: Offered): Problem[] {
  const unfenced = likelyPathArguments(definition.schema).filter((name) => !settings.pathArguments?.includes(name));
  if (unfenced.length === 0) return [];
  const fix = JSON.stringify({ [pinned.name]: { pathArguments: [...(settings.pathArguments ?? []), ...unfenced] } });
  const message = `"${pinned.name}" takes ${unfenced.join(" and ")}, which looks like a path but is not fenced. If it is a path on this machine, add to "tools": ${fix.slice(1, -1)}`;
  return [{ level: "warning", code: "unfenced-path", message, at, tool: definition.name }];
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
