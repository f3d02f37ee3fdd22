import type { OpenContext, ToolOutput } from "@crystal-tools/contract/runner";
import { isAnswer, isNewerVersion, isTurnedDown, signInNeededIn } from "./client/errors.ts";
import { connect } from "./connect.ts";
import type { Launch } from "./endpoint/endpoint.ts";
import { definitionsIn, type Era } from "./lock/definition.ts";
import type { Lock } from "./lock/lock.ts";

export interface AskOptions {
  readonly secrets: readonly string[];
  /** The set's `timeoutSeconds`. */
  readonly pinSeconds: number | "unlimited";
  readonly signal?: AbortSignal;
}

export interface Listing extends Lock {
  /** What else it has, which is not passed on. */
  readonly otherFeatures: readonly string[];
}

export class NotListed extends Error {
  /** For the note, so that a program can apply the remedy. */
  readonly code: "pin-failed" | "needs-sign-in" | "needs-sse";

  constructor(code: NotListed["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/**
 * Starts a server, reads what it says of itself, and ends it. The older protocol goes first: some of its servers exit
 * on a request that they do not know, while a newer one says no.
 */
export async function askServer(launch: Launch, options: AskOptions, context: OpenContext): Promise<Listing> {
  const { secrets, pinSeconds } = options;
  const failures: string[] = [];
  for (const era of ["legacy", "modern"] satisfies Era[]) {
    const timeout = pinSeconds === "unlimited" ? [] : [AbortSignal.timeout(pinSeconds * 1000)];
    const signal = AbortSignal.any(options.signal ? [options.signal, ...timeout] : timeout);
    const connection = await connect(launch, era, secrets, context);
    try {
      await connection.start(signal);
      const listed = [...(await connection.tools()).values()];
      const tools = definitionsIn(listed.map((tool) => connection.redacted(tool)));
      return { era, instructions: connection.instructions, tools, otherFeatures: await connection.otherFeatures() };
    } catch (error) {
      options.signal?.throwIfAborted();
      const failure = describeFailure(connection.failure(error, signal), pinSeconds);
      if (signInNeededIn(error)) throw new NotListed("needs-sign-in", failure);
      failures.push(failure);
      if (signal.aborted || !(isAnswer(error) || isTurnedDown(error) || isNewerVersion(error))) break;
    } finally {
      await connection.close();
    }
  }
  const needsSse = await launch.needsSse?.().catch((error: Error) => {
    throw new NotListed(signInNeededIn(error) ? "needs-sign-in" : "pin-failed", error.message);
  });
  if (!needsSse) throw new NotListed("pin-failed", [...new Set(failures)].join("\n"));
  throw new NotListed("needs-sse", 'This server speaks the older SSE transport. Add "transport": "sse" to the set.');
}

/** Its stderr has gone to the log already. */
function describeFailure({ text, footer }: ToolOutput, seconds: AskOptions["pinSeconds"]): string {
  const why = text || `The MCP server did not list its tools within ${seconds} seconds, the set's timeoutSeconds.`;
  return footer ? `${why}\n${footer}` : why;
}
