import path from "node:path";
import { hashText } from "@crystal-tools/files";
import { parseExact } from "@crystal-tools/schema";
import { HostError } from "../errors.ts";
import { ExpiringFiles } from "./expiring-files.ts";
import { type ApprovalRequest, questionText } from "./question.ts";

/** A call that was denied for want of an operator. */
export interface PendingCall {
  readonly request: ApprovalRequest;
  /** Lets that very call run once, within 10 minutes. */
  allow(): Promise<void>;
  discard(): Promise<void>;
}

const WAITING = ".waiting.json";
const ALLOWED = ".allowed.json";

/** Calls that nobody answered, kept so that the operator can allow them from a terminal. */
export class PendingCalls {
  readonly #files: ExpiringFiles;

  constructor(home: string) {
    this.#files = new ExpiringFiles(path.join(home, "pending-calls"));
  }

  /** Gives the call's id. The same call gets the same id, so a model that retries does not pile them up. */
  defer(request: ApprovalRequest): string {
    const text = questionText(request);
    this.#files.write(idOf(text) + WAITING, text);
    return idOf(text);
  }

  isAllowed(request: ApprovalRequest): boolean {
    return this.#approvalOf(request) !== undefined;
  }

  /** Uses up the operator's approval, if there is one. */
  claim(request: ApprovalRequest): boolean {
    const approval = this.#approvalOf(request);
    return approval !== undefined && this.#files.remove(approval);
  }

  /** Oldest first. */
  list(): { id: string; request: ApprovalRequest }[] {
    return this.#files.names().flatMap((name) => {
      const request = name.endsWith(WAITING) ? parseRequest(this.#files.read(name)) : undefined;
      return request ? [{ id: path.basename(name, WAITING), request }] : [];
    });
  }

  open(id: string): PendingCall {
    this.#files.sweep();
    const text = /^[\w-]+$/.test(id) ? this.#files.read(id + WAITING) : undefined;
    const request = parseRequest(text);
    if (!text || !request) {
      throw new HostError(
        "not-found",
        `No call is waiting as "${id}". They expire after 10 minutes; have the agent try again.`,
      );
    }
    const discard = async (): Promise<void> => void this.#files.remove(id + WAITING);
    // What is allowed is the text that was shown, whatever the waiting file holds by now.
    const allow = async (): Promise<void> => {
      this.#files.write(id + ALLOWED, text);
      await discard();
    };
    return { request, allow, discard };
  }

  close(): void {
    this.#files.close();
  }

  #approvalOf(request: ApprovalRequest): string | undefined {
    if (!this.#files.exists) return undefined;
    const text = questionText(request);
    const name = idOf(text) + ALLOWED;
    return this.#files.read(name) === text ? name : undefined;
  }
}

function idOf(text: string): string {
  return hashText(text).slice(0, 12);
}

function parseRequest(text = ""): ApprovalRequest | undefined {
  try {
    return parseExact(text) as ApprovalRequest;
  } catch {
    return undefined;
  }
}
