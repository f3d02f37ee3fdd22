import { existsSync, mkdirSync, readdirSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isJsonObject } from "@crystal-tools/manifest";
import { parseExact } from "@crystal-tools/schema";
import { HostError } from "../errors.ts";
import { sha256 } from "../files/hash.ts";
import { readBounded } from "../files/read-file.ts";
import { statOf } from "../files/stamps.ts";

const LIFETIME_MS = 10 * 60_000;
const SWEEP_MS = 30_000;
const MAX_BYTES = 64 * 2 ** 20;

/** Calls that nobody answered, kept so that the operator can allow them from a terminal. */
export class PendingCalls<Request extends object> {
  readonly #folder: string;
  #sweeper: NodeJS.Timeout | undefined;

  constructor(home: string) {
    this.#folder = path.join(home, "pending-calls");
  }

  /** Gives the call's id. The same call gets the same id, so a model that retries does not pile them up. */
  defer(request: Request): string {
    const { id, text } = identify(request);
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(this.#file(id, "waiting"), text, { mode: 0o600 });
    if (!this.#sweeper) this.#sweep();
    this.#sweeper ??= setInterval(() => this.#sweep(), SWEEP_MS).unref();
    return id;
  }

  isAllowed(request: Request): boolean {
    if (!existsSync(this.#folder)) return false;
    const { id, text } = identify(request);
    return this.#read(id, "allowed") === text;
  }

  /** Uses up the operator's approval. Of two hosts that try at once, only one can delete it. */
  claim(request: Request): boolean {
    try {
      if (!this.isAllowed(request)) return false;
      unlinkSync(this.#file(identify(request).id, "allowed"));
      return true;
    } catch {
      return false;
    }
  }

  open(id: string): { request: Request; allow(): Promise<void>; discard(): Promise<void> } {
    this.#sweep();
    const text = /^[\w-]+$/.test(id) ? this.#read(id, "waiting") : undefined;
    const request = text && parseRequest<Request>(text);
    if (!text || !request) {
      throw new HostError(
        "not-found",
        `No call is waiting as "${id}". They expire after 10 minutes; have the agent try again.`,
      );
    }
    const discard = async (): Promise<void> => rmSync(this.#file(id, "waiting"), { force: true });
    // What is allowed is the text that was shown, whatever the waiting file holds by now.
    const allow = async (): Promise<void> => {
      writeFileSync(this.#file(id, "allowed"), text, { mode: 0o600 });
      await discard();
    };
    return { request, allow, discard };
  }

  close(): void {
    clearInterval(this.#sweeper);
  }

  #file(id: string, state: "waiting" | "allowed"): string {
    return path.join(this.#folder, `${id}.${state}.json`);
  }

  #read(id: string, state: "waiting" | "allowed"): string | undefined {
    const file = this.#file(id, state);
    const read = isExpired(file) ? undefined : readBounded(file, MAX_BYTES);
    return read?.kind === "content" ? read.content.toString() : undefined;
  }

  #sweep(): void {
    try {
      const files = readdirSync(this.#folder).map((name) => path.join(this.#folder, name));
      for (const file of files.filter(isExpired)) rmSync(file, { force: true });
    } catch {
      // An expired file allows nothing, whether or not it could be removed.
    }
  }
}

function isExpired(file: string): boolean {
  return Math.abs(Date.now() - (statOf(file)?.mtimeMs ?? 0)) > LIFETIME_MS;
}

/** All that the operator is shown, so that a call whose paths have since moved is another call. */
function identify(request: object): { id: string; text: string } {
  const sorted = (_: string, value: unknown): unknown =>
    isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const text = JSON.stringify({ ...request, scopes: ["once"] }, sorted);
  return { id: sha256().update(text).digest("hex").slice(0, 12), text };
}

function parseRequest<Request>(text: string): Request | undefined {
  try {
    return parseExact(text) as Request;
  } catch {
    return undefined;
  }
}
