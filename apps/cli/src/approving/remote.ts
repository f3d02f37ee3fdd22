import { type ApprovalRequest, HostError, type Registry } from "@crystal-tools/host";
import { fetchFor } from "@crystal-tools/network";
import { parseExact } from "@crystal-tools/schema";
import { UsageError } from "../errors.ts";
import { readUrl } from "../serving/address.ts";

const TIMEOUT_MS = 30_000;

type Card = ApprovalRequest & { readonly id: string };

/** The questions of a shared server, for the approver whose token is in the environment. */
export function remotePending(written: string): Pick<Registry, "pendingCalls" | "pendingCall"> {
  const server = readUrl(written, "CRYSTAL_APPROVER_TOKEN");
  const token = process.env.CRYSTAL_APPROVER_TOKEN?.trim();
  if (!token || !/^[!-~]+$/.test(token)) {
    throw new UsageError(
      "approve --url needs an approver's token in CRYSTAL_APPROVER_TOKEN.",
      "The server's operator makes one with: crystal-tools approvers add NAME",
    );
  }
  const base = `${server.origin}${server.pathname.replace(/(\/mcp|\/inbox)?\/*$/, "")}/inbox/api/questions`;
  const fetch = fetchFor(process.env);

  async function request<Reply>(id?: string, body?: object): Promise<Reply> {
    const response = await fetch(id === undefined ? base : `${base}/${encodeURIComponent(id)}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error: Error) => {
      throw new Error(`${base} cannot be reached: ${(error.cause as Error | undefined)?.message ?? error.message}`);
    });
    if (response.status === 401) throw new Error("The server does not take the token in CRYSTAL_APPROVER_TOKEN.");
    const reply = await response
      .text()
      .then((text) => parseExact(text) as { error?: unknown } | null)
      .catch(() => null);
    if (response.ok && reply) return reply as Reply;
    if (typeof reply?.error !== "string") throw new Error(`${base} is no inbox: it answered ${response.status}.`);
    throw new HostError([404, 409].includes(response.status) ? "not-found" : "not-changed", reply.error);
  }

  return {
    pendingCalls: async () =>
      (await request<{ questions: Card[] }>()).questions.map((card) => ({ id: card.id, request: card })),
    pendingCall: async (id) => ({
      request: await request<Card>(id),
      allow: () => request(id, { answer: "allow" }),
      deny: (reason) => request(id, { answer: "deny", reason }),
      // Another approver may yet answer.
      discard: async () => {},
    }),
  };
}
