import type { JSONRPCMessage, RequestId } from "@modelcontextprotocol/server";

interface Batch {
  readonly replies: JSONRPCMessage[];
  unanswered: number;
}

/** Protocol 2025-03-26 lets a client send an array of requests, whose replies go back as one array. */
export class Batches {
  readonly #waiting = new Map<RequestId, Batch>();
  readonly #write: (replies: readonly JSONRPCMessage[]) => void;

  constructor(write: (replies: readonly JSONRPCMessage[]) => void) {
    this.#write = write;
  }

  open(ids: readonly RequestId[]): void {
    const fresh = new Set(ids.filter((id) => !this.#waiting.has(id)));
    const batch: Batch = { replies: [], unanswered: fresh.size };
    for (const id of fresh) this.#waiting.set(id, batch);
  }

  /** False if the request is in no batch. A request that was cancelled is settled without a reply. */
  settle(id: RequestId, reply?: JSONRPCMessage): boolean {
    const batch = this.#waiting.get(id);
    if (!batch) return false;
    this.#waiting.delete(id);
    if (reply) batch.replies.push(reply);
    if (--batch.unanswered === 0 && batch.replies.length > 0) this.#write(batch.replies);
    return true;
  }
}
